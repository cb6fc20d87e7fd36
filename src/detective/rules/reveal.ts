import { memo } from "../../live/memo.ts";
import { type Case, CHAPTERS, type Chapter } from "../case/case.ts";
import { eliminationsOf, reviewOf } from "./deduction.ts";
import type { Game } from "./game.ts";
import { MAX_PICKS } from "./limits.ts";
import { type Clue, cluesFor } from "./passages.ts";
import { picksOf } from "./picks.ts";
import type { Position } from "./position.ts";
import { PODIUM, type Scoring } from "./scores.ts";

/** `out` lists the suspects who have been struck off, the latest last. */
export type Slide =
  | { kind: "lineup" }
  | { kind: "clue"; clue: Clue; out: string[] }
  | { kind: "cleared"; out: string[]; reason: string | null }
  | { kind: "pause" | "unmasking"; out: string[] }
  | { kind: "solvers" }
  | { kind: "line"; chapter: Chapter; line: number; clues: Clue[] }
  /** A link of the chain that the review's story leaves out. */
  | { kind: "link"; text: string; clues: Clue[] }
  /** There is a slide for every pick that the host may make, so that picking moves no other slide. */
  | { kind: "pick"; index: number }
  /** Rows `from` to `to` of the final table, counted from 1. */
  | { kind: "places"; from: number; to: number }
  /** The top three, filled up to place `from`. It stands empty for the pause before them. */
  | { kind: "podium"; from: number | null }
  | { kind: "debrief" };

export type Revealing = Scoring & Pick<Game, "picks">;
export type RevealPosition = Extract<Position, { at: "REVEAL" }>;

const SHOWN_SINGLY = 10;
const GROUP = 5;

function unmaskingSlides(played: Case): Slide[] {
  const eliminations = eliminationsOf(played);
  const first = (count: number): string[] => eliminations.slice(0, count).map(({ suspect }) => suspect);
  const last = eliminations.length - 1;
  const struck = eliminations.flatMap(({ clues, reason }, index): Slide[] => [
    ...clues.map((clue): Slide => ({ kind: "clue", clue, out: first(index) })),
    index < last ? { kind: "cleared", out: first(index + 1), reason } : { kind: "pause", out: first(last) },
  ]);
  return [{ kind: "lineup" }, ...struck, { kind: "unmasking", out: first(last) }, { kind: "solvers" }];
}

function chapterSlides(played: Case, chapter: Chapter): Slide[] {
  if (chapter !== "clues") return played.reveal[chapter].map((_, line) => ({ kind: "line", chapter, line, clues: [] }));
  return reviewOf(played).map(({ line, link }) => {
    const { text, documents } = (link !== null && played.chain[link]) || { text: "", documents: [] };
    const clues = cluesFor(played, documents, text);
    return line === null ? { kind: "link", text, clues } : { kind: "line", chapter, line, clues };
  });
}

const storySlides = memo((played: Case): Slide[] => [
  ...unmaskingSlides(played),
  ...CHAPTERS.flatMap((chapter) => chapterSlides(played, chapter)),
  ...Array.from({ length: MAX_PICKS }, (_, index): Slide => ({ kind: "pick", index })),
]);

/** The last team is named together with the one above it, where that one is not on the podium. */
function placeSlides(teams: number): Slide[] {
  const slides: Slide[] = [];
  for (let to = teams; to > PODIUM; ) {
    const group = to > SHOWN_SINGLY ? to - ((to - SHOWN_SINGLY - 1) % GROUP) : to;
    const from = group === teams ? Math.max(PODIUM + 1, group - 1) : group;
    slides.push({ kind: "places", from, to });
    to = from - 1;
  }
  slides.push({ kind: "podium", from: null });
  for (let from = Math.min(PODIUM, Math.max(1, teams - 1)); from > 0; from--) slides.push({ kind: "podium", from });
  return slides;
}

/** The whole reveal: the unmasking, the story, the host's picks, the places from last to first, and the debrief. */
export function slidesOf(played: Case, teams: number): Slide[] {
  return [...storySlides(played), ...placeSlides(teams), { kind: "debrief" }];
}

/** The reveal of a stored game may have had fewer slides, so its end is told by `debrief`. */
export function slideAt({ case: played, teams }: Scoring, { slide, debrief }: RevealPosition): number {
  return debrief ? slidesOf(played, teams.length).length - 1 : slide;
}

/** The next slide either way that has something on it. */
export function slideBeside(game: Revealing, position: RevealPosition, step: 1 | -1): number {
  const slides = slidesOf(game.case, game.teams.length);
  const isEmpty = (slide: Slide | undefined): boolean => slide?.kind === "pick" && slide.index >= picksOf(game).length;
  let index = slideAt(game, position) + step;
  while (isEmpty(slides[index])) index += step;
  return index;
}
