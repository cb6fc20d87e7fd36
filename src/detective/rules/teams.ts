import { makeCode, readingsOf } from "../../live/codes.ts";
import type { Context } from "../../live/rules.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game, Team } from "./game.ts";
import { MAX_DEVICES, MAX_TEAMS, TEAM_CODE_LENGTH } from "./limits.ts";
import { isSameName } from "./names.ts";
import { hasRevealBegun, hasStarted, type Position } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

const PLAYER = { ru: "Игрок", en: "Player" };

export function findTeam(game: Game, id: string | undefined): Team | undefined {
  return game.teams.find((team) => team.id === id);
}

/** Teams register by themselves until the first stage ends. */
export function isRegistrationTime(position: Position): boolean {
  if (position.at !== "STAGE") return position.at === "LOBBY";
  return position.stage === 1 && (position.step === "brief" || position.step === "play");
}

function isNameTaken(game: Game, name: string, except?: Team): boolean {
  return game.teams.some((team) => team !== except && isSameName(team.name, name));
}

function founding(
  game: Game,
  asked: CommandOf<"add-team" | "create-team">,
  context: Context,
): Extract<GameEvent, { type: "team-created" }> {
  const { name, emoji, players } = asked;
  const code = makeCode(context.random(TEAM_CODE_LENGTH));
  return { type: "team-created", team: { id: `t${game.teamsEverMade + 1}`, name, emoji, players, code } };
}

function seating(game: Game, team: Pick<Team, "id" | "members">, device: string, nickname: string): GameEvent[] {
  const numbered = Array.from({ length: MAX_DEVICES }, (_, index) => `${PLAYER[game.case.language]} ${index + 1}`);
  const free = numbered.find((name) => !team.members.some((member) => member.nickname === name)) ?? "";
  const joined: GameEvent = {
    type: "member-joined",
    team: team.id,
    member: { id: device, nickname: nickname && !numbered.includes(nickname) ? nickname : free },
  };
  return team.members.length > 0
    ? [joined]
    : [joined, { type: "captain-changed", team: team.id, device, how: "first" }];
}

export function createTeam(game: Game, command: CommandOf<"create-team">, context: Context): Decision {
  const device = context.actor.id;
  if (game.barred.includes(device)) return refuse("barred");
  if (game.seats[device]) return refuse("already-in-team");
  if (game.position.at === "DRAFT") return refuse("not-open-yet");
  if (!game.registrationOpen || !isRegistrationTime(game.position)) return refuse("registration-closed");
  if (game.teams.length >= game.settings.maxTeams) return refuse("game-full");
  if (isNameTaken(game, command.name)) return refuse("name-taken");
  const created = founding(game, command, context);
  return [created, ...seating(game, { id: created.team.id, members: [] }, device, command.nickname)];
}

/** Team-mates often make a team each before they find their captain. In the lobby it goes with its last player. */
function movingOut(game: Game, team: Team, device: string): GameEvent[] {
  if (team.members.length > 1 || hasStarted(game.position)) return leaveTeam(team, device);
  return [
    { type: "member-left", team: team.id, device, barredFrom: null },
    { type: "team-removed", team: team.id },
  ];
}

export function joinTeam(game: Game, { code, nickname }: CommandOf<"join-team">, device: string): Decision {
  const readings = readingsOf(code);
  const team = game.teams.find((candidate) => readings.includes(candidate.code));
  if (game.barred.includes(device) || team?.barred.includes(device)) return refuse("barred");
  if (!team) return refuse("wrong-code");
  const former = findTeam(game, game.seats[device]);
  if (former === team) return [];
  if (team.members.length >= MAX_DEVICES) return refuse("team-full");
  return [...(former ? movingOut(game, former, device) : []), ...seating(game, team, device, nickname)];
}

export function changeCode(team: Team, context: Context): GameEvent[] {
  return [{ type: "code-changed", team: team.id, code: makeCode(context.random(TEAM_CODE_LENGTH)) }];
}

export function leaveTeam(team: Team, device: string, barredFrom: "team" | "game" | null = null): GameEvent[] {
  const left: GameEvent = { type: "member-left", team: team.id, device, barredFrom };
  if (team.captain !== device) return [left];
  const heir = team.members.find(({ id }) => id !== device)?.id ?? null;
  return [left, { type: "captain-changed", team: team.id, device: heir, how: "left" }];
}

/** The code changes too, or the same person would be back from a private tab. */
export function removeDevice(team: Team, device: string, barredFrom: "team" | "game", context: Context): Decision {
  if (device === context.actor.id || !team.members.some(({ id }) => id === device)) return refuse("unknown-member");
  return [...leaveTeam(team, device, barredFrom), ...changeCode(team, context)];
}

export function addTeam(game: Game, command: CommandOf<"add-team">, context: Context): Decision {
  if (hasRevealBegun(game.position)) return refuse("out-of-turn");
  if (game.teams.length >= MAX_TEAMS) return refuse("game-full");
  return isNameTaken(game, command.name) ? refuse("name-taken") : [founding(game, command, context)];
}

export function renameTeam(game: Game, team: Team, name: string): Decision {
  return isNameTaken(game, name, team) ? refuse("name-taken") : [{ type: "team-renamed", team: team.id, name }];
}

export function mergeTeams(game: Game, command: CommandOf<"merge-teams">): Decision {
  const [from, into] = [findTeam(game, command.from), findTeam(game, command.into)];
  if (!from || !into || from === into) return refuse("unknown-team");
  if (hasRevealBegun(game.position)) return refuse("out-of-turn");
  const merged: GameEvent = { type: "teams-merged", team: from.id, into: into.id };
  if (into.captain !== null || from.captain === null) return [merged];
  return [merged, { type: "captain-changed", team: into.id, device: from.captain, how: "first" }];
}

export function removeTeam(game: Game, team: Team): Decision {
  return hasRevealBegun(game.position) ? refuse("out-of-turn") : [{ type: "team-removed", team: team.id }];
}
