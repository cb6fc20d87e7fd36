import { memo } from "../../../live/memo.ts";
import { type Part, type Presence, part, type Selectors } from "../../../live/rules.ts";
import { type ByStage, STAGES } from "../../case/case.ts";
import { answersOf } from "../answers.ts";
import { membersOnline, signsOf } from "../attendance.ts";
import { captainActiveAt } from "../captaincy.ts";
import type { Answers, Game, HandIn, Notes, Offer, Team } from "../game.ts";
import { isFormOpen, offersForHost } from "../offers.ts";
import { liveStage } from "../position.ts";
import { type MaterialsView, materialsPart } from "./materials.ts";
import { resultsPart, type StageResult } from "./results.ts";
import { type BoardView, boardPart, type RoomView, type RosterTeam, roomPart, rosterPart } from "./room.ts";
import { type RightAnswer, rightAnswersPart } from "./round.ts";

/** A phone that is in no team. */
export interface GuestView {
  room: RoomView;
  guest: { barred: boolean };
}

export interface TeamView
  extends Pick<Team, "id" | "name" | "emoji" | "look" | "code" | "members" | "captain" | "term"> {
  /** Set where the team has more time than the room. */
  deadline: number | null;
  hint: { text: string; price: number } | null;
  handIns: Partial<ByStage<Pick<HandIn, "at" | "by"> & { answers: Answers }>>;
  /** Stages with answers that came late and wait for the host. */
  late: number[];
  /** What waits for the captain while the form is open. */
  offers: Pick<Offer, "id" | "device" | "answers">[];
  notes: Notes;
}

export interface MemberView {
  room: RoomView;
  roster: RosterTeam[];
  board: BoardView;
  materials: MaterialsView;
  team: TeamView;
  draft: Answers;
  attendance: { online: string[]; captainActiveAt: number };
  results: StageResult[];
  rightAnswers: Record<string, RightAnswer>;
}

export type PhoneView = GuestView | MemberView;

export function guestView(barred: boolean): Selectors<Game, GuestView> {
  return { room: roomPart, guest: () => part("guest", { barred }, ({ barred }) => ({ barred })) };
}

function teamPart(game: Game, team: Team): Part<TeamView> {
  const inputs = {
    team,
    deadline: game.timer?.own[team.id] ?? null,
    hintPrice: game.published.marking.hints[team.id],
    played: game.case,
    position: game.position,
    forms: game.forms[team.id],
    offers: game.offers,
    notes: game.notes[team.id],
  };
  return part("team", inputs, ({ team, deadline, hintPrice, played, position, forms, offers, notes }) => {
    const { id, name, emoji, look, code, members, captain, term } = team;
    const own = {
      case: played,
      position,
      forms: { [id]: forms ?? {} },
      offers: offers.filter((made) => made.team === id),
    };
    const handIns = STAGES.flatMap((stage) => {
      const handIn = forms?.[stage];
      return handIn ? [[stage, { at: handIn.at, by: handIn.by, answers: answersOf(handIn) }]] : [];
    });
    return {
      ...{ id, name, emoji, look, code, members, captain, term, deadline },
      hint: hintPrice === undefined ? null : { text: played.bet.hint, price: hintPrice },
      handIns: Object.fromEntries(handIns),
      late: [...new Set(offersForHost(own).map(({ stage }) => stage))],
      offers: own.offers
        .filter(({ stage }) => isFormOpen(own, id, stage))
        .map(({ id, device, answers }) => ({ id, device, answers })),
      notes: notes ?? { claims: {}, flags: [] },
    };
  });
}

function draftPart(game: Game, team: string): Part<Answers> {
  const stage = liveStage(game.position);
  const draft = stage === null ? undefined : game.drafts[team]?.[stage];
  return part("draft", { draft }, ({ draft }) => draft?.answers ?? {});
}

const attendanceOf = memo(
  (team: Team, presence: Presence): MemberView["attendance"] => ({
    online: membersOnline(team, presence),
    captainActiveAt: captainActiveAt(team, presence),
  }),
  signsOf,
);

function attendancePart(team: Team, presence: Presence): Part<MemberView["attendance"]> {
  return part("attendance", { attendance: attendanceOf(team, presence) }, ({ attendance }) => attendance);
}

const byId = memo((teams: Team[]) => new Map(teams.map((team) => [team.id, team])));

export function memberView(id: string): Selectors<Game, MemberView> {
  const teamIn = (game: Game): Team => {
    const team = byId(game.teams).get(id);
    if (!team) throw new Error(`A phone is in ${id}, which is no team`);
    return team;
  };
  return {
    room: roomPart,
    roster: rosterPart,
    board: boardPart,
    materials: materialsPart,
    rightAnswers: rightAnswersPart,
    team: (game) => teamPart(game, teamIn(game)),
    draft: (game) => draftPart(game, id),
    attendance: (game, presence) => attendancePart(teamIn(game), presence),
    results: (game) => resultsPart(game, teamIn(game)),
  };
}
