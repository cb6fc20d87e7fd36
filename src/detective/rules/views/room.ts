import { type Part, part } from "../../../live/rules.ts";
import type { Language } from "../../../text/language.ts";
import { type ByStage, byStage, type Media, STAGE } from "../../case/case.ts";
import { backersOf } from "../bet.ts";
import type { Game, Timer } from "../game.ts";
import { isRegistrationTime, type Position, stagesScored } from "../position.ts";
import { publicScope, type Row, tableOf } from "../scores.ts";

/** What anyone with the game code may know. */
export interface RoomView {
  code: string;
  address: string | null;
  language: Language;
  title: string;
  tagline: string;
  cover: Media;
  venue: string;
  date: string;
  nextGame: string;
  rehearsal: boolean;
  position: Position;
  stageTitle: string | null;
  timer: Pick<Timer, "endsAt" | "pausedAt" | "pausedBy" | "addedMs"> | null;
  breakEndsAt: number | null;
  registration: "open" | "closed" | "full";
  announcement: string | null;
  scheme: {
    points: ByStage<number>;
    hintPrice: number;
    sure: { points: number; penalty: number } | null;
    tieBreak: boolean;
  };
}

export function roomPart(game: Game): Part<RoomView> {
  const { code, address, case: played, settings, rehearsal, position, timer, registrationOpen, announcement } = game;
  const full = game.teams.length >= settings.maxTeams;
  const plain = { code, address, rehearsal, announcement, breakEndsAt: game.breakEndsAt };
  const inputs = { ...plain, played, settings, position, timer, registrationOpen, full };
  return part("room", inputs, ({ played, settings, position, timer, registrationOpen, full, ...plain }): RoomView => {
    const registration = full ? "full" : "open";
    return {
      ...plain,
      language: played.language,
      title: played.title,
      tagline: played.tagline,
      cover: played.cover,
      venue: settings.venue,
      date: settings.date,
      nextGame: settings.nextGame,
      position,
      stageTitle: "stage" in position ? played.stages[position.stage].title : null,
      timer: timer && {
        endsAt: timer.endsAt,
        pausedAt: timer.pausedAt,
        pausedBy: timer.pausedBy,
        addedMs: timer.addedMs,
      },
      registration: registrationOpen && isRegistrationTime(position) ? registration : "closed",
      scheme: {
        points: byStage((number) => played.stages[number].fields.reduce((sum, { points }) => sum + points, 0)),
        hintPrice: settings.hintPrice,
        sure: settings.sure ? { points: played.bet.surePoints, penalty: played.bet.surePenalty } : null,
        tieBreak: settings.tieBreak,
      },
    };
  });
}

export interface RosterTeam {
  id: string;
  name: string;
  emoji: string;
  look: number;
  captain: string | null;
}

export function rosterPart({ teams }: Game): Part<RosterTeam[]> {
  return part("roster", { teams }, ({ teams }) =>
    teams.map(({ id, name, emoji, look, members, captain }) => ({
      id,
      name,
      emoji,
      look,
      captain: members.find((member) => member.id === captain)?.nickname ?? null,
    })),
  );
}

/** The published table, and the spread of bets once they are in. */
export interface BoardView {
  rows: Row[];
  bets: { name: string; portrait: Media; teams: number }[] | null;
}

export function boardPart(game: Game): Part<BoardView> {
  const { position } = game;
  const scope = publicScope(position);
  if (scope === 0) return part("board", { scope }, () => ({ rows: [], bets: null }));
  const inputs = {
    case: game.case,
    settings: game.settings,
    teams: game.teams,
    ...game.published,
    scope,
    betsIn: stagesScored(position) >= STAGE.bet,
  };
  return part("board", inputs, ({ scope, betsIn, ...scoring }) => ({
    rows: tableOf(scoring, scope),
    bets: betsIn
      ? scoring.case.suspects.map(({ id, name, portrait }) => ({
          name,
          portrait,
          teams: backersOf(scoring, id).length,
        }))
      : null,
  }));
}
