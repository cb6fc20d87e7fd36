import type { Stamp } from "../../../live/rules.ts";
import type { TeamEvent } from "../events.ts";
import type { Game, Notes, Team } from "../game.ts";
import { findTeam } from "../teams.ts";
import { applyMerge } from "./merge.ts";

function dissolve(game: Game, { id }: Team): void {
  game.teams = game.teams.filter((team) => team.id !== id);
  game.offers = game.offers.filter((offer) => offer.team !== id);
  for (const byTeam of [game.drafts, game.notes, game.forms, game.marking.hints, game.timer?.own]) delete byTeam?.[id];
}

function moveNotes(game: Game, from: Team, into: Team): void {
  const theirs = game.notes[from.id];
  if (!theirs) return;
  const { claims, flags } = notesOf(game, into);
  const fresh = theirs.flags.filter((a) => !flags.some((b) => a.document === b.document && a.passage === b.passage));
  game.notes[into.id] = { claims: { ...theirs.claims, ...claims }, flags: [...flags, ...fresh] };
}

function notesOf(game: Game, team: Team): Notes {
  const notes = game.notes[team.id] ?? { claims: {}, flags: [] };
  game.notes[team.id] = notes;
  return notes;
}

export function applyTeamEvent(game: Game, event: TeamEvent, { at, actor }: Stamp): void {
  if (event.type === "team-created") {
    const captaincy = { captain: null, term: 0, captainSince: at, captains: [] };
    const founder = actor.role === "player" ? actor.id : null;
    const taken = new Set(game.teams.map((team) => team.look));
    let look = 0;
    while (taken.has(look)) look++;
    game.teams.push({ ...event.team, ...captaincy, look, founder, members: [], barred: [] });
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
      game.teamOfDevice[event.member.id] = team.id;
      break;
    case "member-left":
      team.members = team.members.filter(({ id }) => id !== event.device);
      delete game.teamOfDevice[event.device];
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
      if (event.device !== null && !team.captains.includes(event.device)) team.captains.push(event.device);
      break;
    case "team-renamed":
      team.name = event.name;
      break;
    case "teams-merged": {
      const into = findTeam(game, event.into);
      if (!into) break;
      applyMerge(game, team, into, event.outcome, at);
      moveNotes(game, team, into);
      dissolve(game, team);
      break;
    }
    case "team-removed":
      for (const { id } of team.members) {
        game.barred.push(id);
        delete game.teamOfDevice[id];
      }
      if (event.absent !== undefined && !game.barred.includes(event.absent)) game.barred.push(event.absent);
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
    default:
      event satisfies never;
  }
}
