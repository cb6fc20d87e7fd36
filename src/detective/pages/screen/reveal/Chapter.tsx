import "./story.css";
import type { ReactNode } from "react";
import { words } from "../../../locales/game.ts";
import type { SlideView } from "../../../rules/views/slides.ts";
import { Fit } from "../Fit.tsx";
import { t } from "../words.ts";
import { Clippings } from "./Evidence.tsx";
import { Roll } from "./Roll.tsx";

const FOOLED_LETTERS = 125;

/** A subtitle in the review has about 50 letters to a line, and from its fifth line on takes room from the documents. */
function heightAbove(subtitle: string): number {
  const extraLines = Math.max(0, Math.ceil(subtitle.length / 50) - 4);
  return Math.max(12, 24.8 - 2.65 * extraLines);
}

/** What stands above a line of the story, or above a link of the chain that the story leaves out. */
export function Chapter({ slide }: { slide: Extract<SlideView, { kind: "line" | "link" }> }): ReactNode {
  const { exhibits } = slide;
  const { chapter, fooled } = slide.kind === "line" ? slide : ({ chapter: "clues", fooled: null } as const);
  return (
    <div className="theatre chapter" data-chapter={chapter} data-open={slide.kind === "line" && exhibits.length === 0}>
      <Fit key={chapter} className="chapter-name">
        <h1>{words(chapter)}</h1>
      </Fit>
      {exhibits.length > 0 && (
        <Clippings
          key={exhibits.map(({ title, lit }) => title + lit.join()).join()}
          exhibits={exhibits}
          height={heightAbove(slide.kind === "line" ? slide.line.text : "")}
        />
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
