import type { ReactNode } from "react";
import type { Case, Chapter as ChapterName, Line } from "../../case/case.ts";
import { words } from "../../locales/game.ts";
import { reviewOf } from "../../rules/deduction.ts";
import { Lines } from "./Lines.tsx";
import { Unmasking } from "./Unmasking.tsx";

interface Props {
  played: Case;
  chapter: ChapterName;
  mediaUrl?(file: string): string;
}

/** The review also shows the links of the chain that its story leaves out. */
function reviewLines(played: Case): Line[] {
  return reviewOf(played).flatMap(({ line, link }) =>
    line === null
      ? { speaker: "", text: played.chain[link]?.text ?? "", portrait: null, voice: null, image: null }
      : (played.reveal.clues[line] ?? []),
  );
}

/** A chapter of the reveal, in the order of its slides. */
export function Chapter({ played, chapter, ...rest }: Props): ReactNode {
  return (
    <>
      <h3>{words(chapter)}</h3>
      {chapter === "truth" && <Unmasking played={played} />}
      <Lines lines={chapter === "clues" ? reviewLines(played) : played.reveal[chapter]} {...rest} />
    </>
  );
}
