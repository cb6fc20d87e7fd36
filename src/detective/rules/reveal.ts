import { type Case, CHAPTERS, type Chapter } from "../case/case.ts";

export type Slide =
  | { kind: "line"; chapter: Chapter; line: number }
  /** Rows `from` to `to` of the final table, counted from 1. */
  | { kind: "places"; from: number; to: number }
  /** The top three, filled up to place `from`. It stands empty for the pause before them. */
  | { kind: "podium"; from: number | null }
  | { kind: "debrief" };

const SHOWN_SINGLY = 10;
const GROUP = 5;
export const PODIUM = 3;

function placeSlides(teams: number): Slide[] {
  const slides: Slide[] = [];
  for (let to = teams; to > PODIUM; ) {
    const from = to > SHOWN_SINGLY ? to - ((to - SHOWN_SINGLY - 1) % GROUP) : to;
    slides.push({ kind: "places", from, to });
    to = from - 1;
  }
  slides.push({ kind: "podium", from: null });
  for (let from = Math.min(PODIUM, teams); from > 0; from--) slides.push({ kind: "podium", from });
  return slides;
}

/** The whole reveal: the story, the places from last to first, and then the phones' debrief. */
export function slidesOf(played: Case, teams: number): Slide[] {
  const story = CHAPTERS.flatMap((chapter) =>
    played.reveal[chapter].map((_, line): Slide => ({ kind: "line", chapter, line })),
  );
  return [...story, ...placeSlides(teams), { kind: "debrief" }];
}
