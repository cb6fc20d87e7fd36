import type { StageNumber } from "../case/case.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game, Team, Timer } from "./game.ts";
import { LEAST_TIME_LEFT_MS } from "./limits.ts";
import { liveStage } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

export function deadlineOf(timer: Timer, team: string): number {
  return Math.max(timer.endsAt, timer.own[team] ?? 0);
}

/** The time by the stage's clock, which stands still in a pause. */
export function stageTime(timer: Timer, now: number): number {
  return timer.pausedAt ?? now;
}

export function timerOf(game: Game, stage: StageNumber): Timer | null {
  return liveStage(game.position) === stage ? game.timer : null;
}

/** Teams whose form of the current stage has not come in. */
export function outstanding({ position, teams, forms }: Pick<Game, "position" | "teams" | "forms">): Team[] {
  const stage = liveStage(position);
  return stage === null ? [] : teams.filter(({ id }) => !forms[id]?.[stage]);
}

export function isPlaying({ position }: Pick<Game, "position">): boolean {
  return position.at === "STAGE" && position.step === "play";
}

export function isRunning(game: Game): boolean {
  return game.timer?.pausedAt === null && (isPlaying(game) || outstanding(game).length > 0);
}

/** Whether a deadline may come this much sooner. */
function canTakeOff(timer: Timer, deadline: number, ms: number, now: number): boolean {
  return deadline - ms - stageTime(timer, now) >= LEAST_TIME_LEFT_MS;
}

export function addTime(game: Game, { stage, minutes }: CommandOf<"add-time">, now: number): Decision {
  const timer = timerOf(game, stage);
  const ms = minutes * 60_000;
  if (!timer || !isPlaying(game)) return refuse("stage-not-open");
  if (ms < 0 && !canTakeOff(timer, timer.endsAt, -ms, now)) return refuse("too-little-time");
  return ms === 0 ? [] : [{ type: "time-added", ms }];
}

export function setPaused(game: Game, { stage, paused }: CommandOf<"set-paused">, now: number): Decision {
  const timer = timerOf(game, stage);
  if (!timer) return refuse("stage-not-open");
  if (timer.pausedAt !== null) return paused ? [] : [{ type: "resumed", pausedMs: now - timer.pausedAt }];
  if (!paused) return [];
  return isRunning(game) ? [{ type: "paused", since: now, by: "host" }] : refuse("stage-not-open");
}

/** Taking a team's extra time back never leaves it less than the room has. */
export function extendTeam(
  game: Game,
  team: Team,
  { stage, minutes }: CommandOf<"extend-team">,
  now: number,
): Decision {
  const timer = timerOf(game, stage);
  if (!timer) return refuse("stage-not-open");
  if (game.forms[team.id]?.[stage]) return refuse("already-handed-in");
  const from = Math.max(deadlineOf(timer, team.id), stageTime(timer, now));
  const ms = Math.max(minutes * 60_000, timer.endsAt - from);
  if (ms < 0 && !canTakeOff(timer, from, -ms, now)) return refuse("too-little-time");
  return ms === 0 ? [] : [{ type: "team-extended", team: team.id, until: from + ms, ms }];
}

export function outage(game: Game, since: number): GameEvent[] {
  return isRunning(game) ? [{ type: "paused", since, by: "outage" }] : [];
}
