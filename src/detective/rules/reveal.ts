import { type Case, CHAPTERS, type Chapter } from "../case/case.ts";

export type Slide =
  | { kind: "line"; chapter: Chapter; line: number }
  /** Rows `from` to `to` of the final table, counted from 1. */
  | { kind: "places"; from: number; to: number }
  | { kind: "suspense" }
  | { kind: "debrief" };

const SHOWN_SINGLY = 10;
const GROUP = 5;
const PODIUM = 3;

function placeSlides(teams: number): Slide[] {
  const slides: Slide[] = [];
  for (let to = teams; to > 0; ) {
    const from = to > SHOWN_SINGLY ? to - ((to - SHOWN_SINGLY - 1) % GROUP) : to;
    if (to === Math.min(PODIUM, teams)) slides.push({ kind: "suspense" });
    slides.push({ kind: "places", from, to });
    to = from - 1;
  }
  return slides;
}

/** The whole reveal: the story, the places from last to first, and then the phones' debrief. */
export function slidesOf(played: Case, teams: number): Slide[] {
  const story = CHAPTERS.flatMap((chapter) =>
    played.reveal[chapter].map((_, line): Slide => ({ kind: "line", chapter, line })),
  );
  return [...story, ...placeSlides(teams), { kind: "debrief" }];
}
