import { type Part, part, type Selectors } from "../../../live/rules.ts";
import type { Case, Chapter, Line, Suspect } from "../../case/case.ts";
import { backersOf } from "../bet.ts";
import type { Game } from "../game.ts";
import { isOver, liveStage, type Position } from "../position.ts";
import { PODIUM, slidesOf } from "../reveal.ts";
import { type Row, type Scoring, tableOf } from "../scores.ts";
import { storyLines } from "../stories.ts";
import { type BoardView, boardPart, type RoomView, type RosterTeam, roomPart, rosterPart } from "./room.ts";

export interface Cue {
  /** Changes whenever the line should be played afresh. */
  id: string;
  /** For reporting that a briefing's line has been heard. */
  take: number | null;
  line: Line;
}

export type SlideView =
  | { kind: "line"; chapter: Chapter; line: Line; fooled: { name: string; emoji: string }[] | null }
  | { kind: "places"; rows: Row[] }
  /** Best first, and null for a step whose team is still to be named. */
  | { kind: "podium"; steps: (Row | null)[] }
  | { kind: "debrief" };

export interface ShowView {
  cue: Cue | null;
  slide: SlideView | null;
  blackout: boolean;
  soundTests: number;
  suspects: Pick<Suspect, "name" | "role" | "portrait">[];
  handedIn: string[];
  finale: { page: Game["finale"]; caption: string } | null;
}

export interface ScreenView {
  room: RoomView;
  roster: RosterTeam[];
  board: BoardView;
  show: ShowView;
}

export function slideView(scoring: Scoring, index: number): SlideView | null {
  const slide = slidesOf(scoring.case, scoring.teams.length)[index];
  if (!slide) return null;
  switch (slide.kind) {
    case "line": {
      const { chapter } = slide;
      const line = scoring.case.reveal[chapter][slide.line];
      const fooled = backersOf(scoring, scoring.case.decoy).map(({ name, emoji }) => ({ name, emoji }));
      return line ? { kind: "line", chapter, line, fooled: chapter === "decoy" ? fooled : null } : null;
    }
    case "places":
      return { kind: "places", rows: tableOf(scoring, "all").slice(slide.from - 1, slide.to) };
    case "podium": {
      const { from } = slide;
      const best = tableOf(scoring, "all").slice(0, PODIUM);
      return { kind: "podium", steps: best.map((row, at) => (from !== null && at >= from - 1 ? row : null)) };
    }
    case "debrief":
      return slide;
  }
}

function cueOf(played: Case, position: Position, playback: Game["playback"], slide: SlideView | null): Cue | null {
  if (slide?.kind === "line" && position.at === "REVEAL")
    return { id: `slide ${position.slide}`, take: null, line: slide.line };
  const line = playback && storyLines({ position, case: played }, playback.story)[playback.line];
  if (!playback || !line) return null;
  return { id: `take ${playback.take}`, take: playback.story === "briefing" ? playback.take : null, line };
}

export function showPart(game: Game): Part<ShowView> {
  const { case: played, settings, teams, forms, position, playback, blackout, soundTests, finale } = game;
  const marking = position.at === "REVEAL" ? game.marking : null;
  const inputs = { case: played, settings, teams, forms, marking, position, playback, blackout, soundTests, finale };
  return part("show", inputs, ({ marking, position, playback, blackout, soundTests, finale, ...scoring }) => {
    const slide = marking && position.at === "REVEAL" ? slideView({ ...scoring, marking }, position.slide) : null;
    const stage = liveStage(position);
    const suspects = stage === null ? [] : scoring.case.suspects;
    return {
      cue: cueOf(scoring.case, position, playback, slide),
      slide,
      blackout,
      soundTests,
      suspects: suspects.map(({ name, role, portrait }) => ({ name, role, portrait })),
      handedIn: scoring.teams.map(({ id }) => id).filter((id) => stage !== null && scoring.forms[id]?.[stage]),
      finale: isOver(position) ? { page: finale, caption: scoring.settings.photoCaption } : null,
    };
  });
}

export const screenView: Selectors<Game, ScreenView> = {
  room: roomPart,
  roster: rosterPart,
  board: boardPart,
  show: showPart,
};
