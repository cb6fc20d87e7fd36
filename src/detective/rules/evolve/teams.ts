import { STAGES, type StageNumber } from "../../case/case.ts";
import { answersOf, withBlanksFrom } from "../answers.ts";
import type { TeamEvent } from "../events.ts";
import type { Game, Notes, Team } from "../game.ts";
import { findTeam } from "../teams.ts";

function dissolve(game: Game, { id }: Team): void {
  game.teams = game.teams.filter((team) => team.id !== id);
  game.offers = game.offers.filter((offer) => offer.team !== id);
  for (const byTeam of [game.drafts, game.notes, game.forms, game.marking.hints]) delete byTeam[id];
}

function mergeStage(game: Game, from: string, into: string, stage: StageNumber, at: number): void {
  const [ours, theirs] = [game.forms[into]?.[stage], game.forms[from]?.[stage]];
  const draft = game.drafts[into]?.[stage]?.answers ?? {};
  const hasOwn = Object.keys(ours ? ours.entries : draft).length > 0;
  if (theirs && (ours || !hasOwn)) {
    const whole = ours && hasOwn ? { ...ours, entries: { ...theirs.entries, ...ours.entries } } : theirs;
    game.forms[into] = { ...game.forms[into], [stage]: whole };
  }
  const other = theirs ? answersOf(theirs) : game.drafts[from]?.[stage]?.answers;
  if (other) game.drafts[into] = { ...game.drafts[into], [stage]: { at, answers: withBlanksFrom(other, draft) } };
}

/** The team that stays keeps its own answers, and takes the other's where it has none. */
function merge(game: Game, from: Team, into: Team, at: number): void {
  into.members.push(...from.members);
  into.barred.push(...from.barred);
  for (const { id } of from.members) game.seats[id] = into.id;
  for (const stage of STAGES) mergeStage(game, from.id, into.id, stage, at);
  const { hints, corrections, disputes } = game.marking;
  const hint = hints[into.id] ?? hints[from.id];
  if (hint !== undefined) hints[into.id] = hint;
  for (const made of [...corrections, ...disputes]) if (made.team === from.id) made.team = into.id;
  dissolve(game, from);
}

function notesOf(game: Game, team: Team): Notes {
  const notes = game.notes[team.id] ?? { claims: {}, flags: [] };
  game.notes[team.id] = notes;
  return notes;
}

export function applyTeamEvent(game: Game, event: TeamEvent, at: number): void {
  if (event.type === "team-created") {
    game.teams.push({ ...event.team, members: [], captain: null, term: 0, captainSince: at, barred: [] });
    game.teamsEverMade += 1;
    return;
  }
  if (event.type === "bars-lifted") {
    game.barred = [];
    for (const team of game.teams) team.barred = [];
    return;
  }
  const team = findTeam(game, event.team);
  if (!team) return;
  switch (event.type) {
    case "member-joined":
      team.members.push(event.member);
      game.seats[event.member.id] = team.id;
      break;
    case "member-left":
      team.members = team.members.filter(({ id }) => id !== event.device);
      delete game.seats[event.device];
      if (event.barredFrom) (event.barredFrom === "game" ? game : team).barred.push(event.device);
      break;
    case "nickname-set":
      for (const member of team.members) if (member.id === event.device) member.nickname = event.nickname;
      break;
    case "code-changed":
      team.code = event.code;
      break;
    case "captain-changed":
      Object.assign(team, { captain: event.device, term: team.term + 1, captainSince: at });
      break;
    case "team-renamed":
      team.name = event.name;
      break;
    case "teams-merged": {
      const into = findTeam(game, event.into);
      if (into) merge(game, team, into, at);
      break;
    }
    case "team-removed":
      for (const { id } of team.members) {
        game.barred.push(id);
        delete game.seats[id];
      }
      dissolve(game, team);
      break;
    case "claimed": {
      const { claims } = notesOf(game, team);
      if (event.device === null) delete claims[event.document];
      else claims[event.document] = event.device;
      break;
    }
    case "flagged": {
      const { document, passage, device } = event;
      const notes = notesOf(game, team);
      notes.flags = notes.flags.filter((flag) => flag.document !== document || flag.passage !== passage);
      if (device !== null) notes.flags.push({ document, passage, by: device });
      break;
    }
  }
}
