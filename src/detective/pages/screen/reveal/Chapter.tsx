import "./story.css";
import type { ReactNode } from "react";
import { words } from "../../../locales/game.ts";
import type { SlideView } from "../../../rules/views/slides.ts";
import { Fit } from "../Fit.tsx";
import { t } from "../words.ts";
import { Clippings } from "./Evidence.tsx";
import { Roll } from "./Roll.tsx";

const FOOLED_LETTERS = 150;

/** What stands above a line of the story, or above a link of the chain that the story leaves out. */
export function Chapter({ slide }: { slide: Extract<SlideView, { kind: "line" | "link" }> }): ReactNode {
  const { exhibits } = slide;
  const { chapter, fooled } = slide.kind === "line" ? slide : ({ chapter: "clues", fooled: null } as const);
  return (
    <div className="theatre chapter" data-open={slide.kind === "line" && exhibits.length === 0}>
      <Fit key={chapter} className={`chapter-name ${chapter}`}>
        <h1>{words(chapter)}</h1>
      </Fit>
      {exhibits.length > 0 && (
        <Clippings key={exhibits.map(({ title, lit }) => title + lit.join()).join()} exhibits={exhibits} />
      )}
      {fooled && (
        <div className="fooled">
          <p>{t(fooled.length > 0 ? "fooled" : "nobodyFooled")}</p>
          {fooled.length > 0 && <Roll teams={fooled} letters={FOOLED_LETTERS} />}
        </div>
      )}
      {slide.kind === "link" && (
        <div key={slide.text} className="chain-link">
          <Fit>{slide.text}</Fit>
        </div>
      )}
    </div>
  );
}
