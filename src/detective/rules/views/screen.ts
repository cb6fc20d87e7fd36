import { memo } from "../../../live/memo.ts";
import { type Part, part, type Selectors } from "../../../live/rules.ts";
import type { Case, Line } from "../../case/case.ts";
import { storiesOf } from "../../case/media.ts";
import type { Game, Playback } from "../game.ts";
import { isOver, liveStage, type Position } from "../position.ts";
import { slideAt } from "../reveal.ts";
import { storyLines } from "../stories.ts";
import { type MaterialsView, materialsPart } from "./materials.ts";
import { type BoardView, boardPart, type RoomView, type RosterTeam, roomPart, rosterPart } from "./room.ts";
import { type RoundView, roundPart } from "./round.ts";
import { type SlideView, slideView } from "./slides.ts";
import { type SoundView, soundPart } from "./sound.ts";

export interface Cue {
  /** Changes whenever the line should be played afresh. */
  id: string;
  story: Playback["story"] | "reveal";
  /** For reporting that the line has been heard. Null in the reveal, which the host steps through. */
  take: number | null;
  line: Line;
  /** Tells the speakers' voices apart: 0 for the narrator, and the others in the order that they first speak. */
  speaker: number;
}

export interface ShowView {
  cue: Cue | null;
  slide: SlideView | null;
  /** When the game last moved on, or its answer round did. */
  since: number;
  rules: boolean;
  blackout: boolean;
  handedIn: string[];
  finale: { page: Game["finale"]; caption: string } | null;
}

export interface ScreenView {
  room: RoomView;
  roster: RosterTeam[];
  board: BoardView;
  materials: MaterialsView;
  round: RoundView | null;
  show: ShowView;
  sound: SoundView;
}

const speakersOf = memo((played: Case) => [
  ...new Set(["", ...storiesOf(played).flatMap(({ lines }) => lines.map(({ speaker }) => speaker))]),
]);

function cueOf(played: Case, position: Position, playback: Game["playback"], slide: SlideView | null): Cue | null {
  const cue = (id: string, story: Cue["story"], take: number | null, line: Line): Cue => ({
    id,
    story,
    take,
    line,
    speaker: speakersOf(played).indexOf(line.speaker),
  });
  if (slide?.kind === "line" && position.at === "REVEAL")
    return cue(`slide ${position.slide}`, "reveal", null, slide.line);
  const line = playback && storyLines({ position, case: played }, playback.story)[playback.line];
  if (!playback || !line) return null;
  return cue(`take ${playback.take}`, playback.story, playback.take, line);
}

export function showPart(game: Game): Part<ShowView> {
  const { case: played, settings, teams, forms, picks, position, playback, blackout, finale } = game;
  const marking = position.at === "REVEAL" ? game.marking : null;
  const plain = { since: game.movedAt, rules: game.rulesShown, blackout };
  const inputs = { case: played, settings, teams, forms, picks, marking, position, playback, finale, ...plain };
  return part("show", inputs, ({ marking, position, playback, finale, since, rules, blackout, ...rest }) => {
    const revealing = marking && { ...rest, marking };
    const slide = revealing && position.at === "REVEAL" ? slideView(revealing, slideAt(revealing, position)) : null;
    const stage = liveStage(position);
    return {
      cue: cueOf(rest.case, position, playback, slide),
      slide,
      ...{ since, rules, blackout },
      handedIn: rest.teams.map(({ id }) => id).filter((id) => stage !== null && rest.forms[id]?.[stage]),
      finale: isOver(position) ? { page: finale, caption: rest.settings.photoCaption } : null,
    };
  });
}

export const screenView: Selectors<Game, ScreenView> = {
  room: roomPart,
  roster: rosterPart,
  board: boardPart,
  materials: materialsPart,
  round: roundPart,
  show: showPart,
  sound: soundPart,
};
