import { makeCode, readingsOf } from "../../live/codes.ts";
import type { Context } from "../../live/rules.ts";
import { message, say } from "../../text/message.ts";
import { STAGES } from "../case/case.ts";
import { isEmpty, standing } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game, Team } from "./game.ts";
import { withLock } from "./hand-in.ts";
import { MAX_DEVICES, MAX_TEAMS, MAX_TEAMS_FOUNDED, TEAM_CODE_LENGTH } from "./limits.ts";
import { freeNickname, looksLikeAny } from "./lookalikes.ts";
import { looksBlank } from "./names.ts";
import { hasRevealBegun, isRegistrationTime } from "./position.ts";
import { type Decision, type Refusal, refuse } from "./refusals.ts";

export function findTeam(game: Game, id: string | undefined): Team | undefined {
  return game.teams.find((team) => team.id === id);
}

function checkName(game: Game, name: string, except?: Team): Refusal | null {
  if (looksBlank(name)) return refuse("name-blank");
  const others = game.teams.filter((team) => team !== except).map((team) => team.name);
  return looksLikeAny(name, others) ? refuse("name-taken") : null;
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

function joining(game: Game, team: Pick<Team, "id" | "members">, device: string, nickname: string): GameEvent[] {
  const wanted = looksBlank(nickname) ? `${say(message("nickname.player"), game.case.language)} 1` : nickname;
  const member = { id: device, nickname: freeNickname(wanted, team.members) };
  const joined: GameEvent = { type: "member-joined", team: team.id, member };
  return team.members.length > 0
    ? [joined]
    : [joined, { type: "captain-changed", team: team.id, device, how: "first" }];
}

export function createTeam(game: Game, command: CommandOf<"create-team">, context: Context): Decision {
  const device = context.actor.id;
  if (game.barred.includes(device)) return refuse("barred");
  if (game.teamOfDevice[device]) return refuse("already-in-team");
  if (game.position.at === "DRAFT") return refuse("not-open-yet");
  if (!game.registrationOpen || !isRegistrationTime(game.position)) return refuse("registration-closed");
  if (game.teams.length >= game.settings.maxTeams) return refuse("game-full");
  if (game.teams.filter(({ founder }) => founder === device).length >= MAX_TEAMS_FOUNDED)
    return refuse("too-many-teams");
  const created = founding(game, command, context);
  const joined = joining(game, { id: created.team.id, members: [] }, device, command.nickname);
  return checkName(game, command.name) ?? [created, ...joined];
}

/** While teams register, one that has answered nothing goes with its last player, unless the host added it. */
function goesWithLastPlayer(game: Game, { id, members, founder }: Team): boolean {
  const hasAnswers =
    STAGES.some((stage) => !isEmpty(standing(game, id, stage))) || game.offers.some(({ team }) => team === id);
  return members.length === 1 && founder !== null && isRegistrationTime(game.position) && !hasAnswers;
}

export function leaveTeam(
  game: Game,
  team: Team,
  device: string,
  now: number,
  barredFrom: "team" | "game" | null = null,
): GameEvent[] {
  const left: GameEvent = { type: "member-left", team: team.id, device, barredFrom };
  if (goesWithLastPlayer(game, team)) return withLock(game, [left, { type: "team-removed", team: team.id }], now);
  if (team.captain !== device) return [left];
  const heir = team.members.find(({ id }) => id !== device)?.id ?? null;
  return [left, { type: "captain-changed", team: team.id, device: heir, how: "left" }];
}

export function joinTeam(game: Game, { code, nickname }: CommandOf<"join-team">, context: Context): Decision {
  const device = context.actor.id;
  const readings = readingsOf(code);
  const team = game.teams.find((candidate) => readings.includes(candidate.code));
  if (game.barred.includes(device) || team?.barred.includes(device)) return refuse("barred");
  if (!team) return refuse("wrong-code");
  const former = findTeam(game, game.teamOfDevice[device]);
  if (former === team) return [];
  if (team.members.length >= MAX_DEVICES) return refuse("team-full");
  return [...(former ? leaveTeam(game, former, device, context.now) : []), ...joining(game, team, device, nickname)];
}

export function setNickname(team: Team, { nickname }: CommandOf<"set-nickname">, device: string): Decision {
  if (looksBlank(nickname)) return refuse("name-blank");
  const mates = team.members.filter(({ id }) => id !== device);
  return [{ type: "nickname-set", team: team.id, device, nickname: freeNickname(nickname, mates) }];
}

export function changeCode(team: Team, context: Context): GameEvent[] {
  return [{ type: "code-changed", team: team.id, code: makeCode(context.random(TEAM_CODE_LENGTH)) }];
}

/** The code changes too, or the same person would be back from a private tab. */
export function removeDevice(
  game: Game,
  team: Team,
  device: string,
  from: "team" | "game",
  context: Context,
): Decision {
  if (device === context.actor.id || !team.members.some(({ id }) => id === device)) return refuse("unknown-member");
  return [...changeCode(team, context), ...leaveTeam(game, team, device, context.now, from)];
}

export function addTeam(game: Game, command: CommandOf<"add-team">, context: Context): Decision {
  if (hasRevealBegun(game.position)) return refuse("out-of-turn");
  if (game.teams.length >= MAX_TEAMS) return refuse("game-full");
  return checkName(game, command.name) ?? [founding(game, command, context)];
}

export function renameTeam(game: Game, team: Team, name: string): Decision {
  return checkName(game, name, team) ?? [{ type: "team-renamed", team: team.id, name }];
}

/** Whoever made a team and walked out of it is barred with its members, unless they now play in another. */
export function removeTeams(game: Game, ids: string[], now: number): Decision {
  if (hasRevealBegun(game.position)) return refuse("out-of-turn");
  const events = game.teams
    .filter(({ id }) => ids.includes(id))
    .map(
      ({ id, founder }): GameEvent => ({
        type: "team-removed",
        team: id,
        ...(founder !== null && !game.teamOfDevice[founder] && { absent: founder }),
      }),
    );
  return events.length > 0 ? withLock(game, events, now) : refuse("unknown-team");
}
