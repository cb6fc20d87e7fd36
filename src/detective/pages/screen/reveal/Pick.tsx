import "./story.css";
import type { ReactNode } from "react";
import { fieldLabel, words } from "../../../locales/game.ts";
import type { SlideView } from "../../../rules/views/slides.ts";
import { Fit } from "../Fit.tsx";
import { Roll } from "./Roll.tsx";

const TEAM_LETTERS = 70;

/** A team's own words, told like a joke: the question, then the answer, then who wrote it. */
export function Pick({ pick }: { pick: NonNullable<Extract<SlideView, { kind: "pick" }>["pick"]> }): ReactNode {
  return (
    <div className="theatre theory">
      <header>
        <p>{words("picks")}</p>
        <Fit>
          <h1>{[pick.suspect, fieldLabel(pick)].filter(Boolean).join(" · ")}</h1>
        </Fit>
      </header>
      <blockquote>
        <Fit>
          <p dir="auto">{pick.text}</p>
        </Fit>
      </blockquote>
      <footer>
        <Roll teams={pick.teams} letters={TEAM_LETTERS} />
      </footer>
    </div>
  );
}
