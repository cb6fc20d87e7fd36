import type { CommandOf } from "./commands.ts";
import type { Game, Team } from "./game.ts";
import { checkAnswers, handedIn, withLock } from "./hand-in.ts";
import { offerLate, type Written } from "./late-answers.ts";
import { EXTRA_TIME_MS, GRACE_MS } from "./limits.ts";
import { liveStage } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";
import { deadlineOf, outstanding, stageTime, timerOf } from "./timer.ts";

/** The moment at which a write counts as made, or null if it is too late. */
function timeOf(game: Game, team: Team, { stage, madeAt }: Written, now: number): number | null {
  const timer = timerOf(game, stage);
  if (!timer || game.forms[team.id]?.[stage]) return null;
  const deadline = deadlineOf(timer, team.id);
  const time = stageTime(timer, now);
  if (time <= deadline) return now;
  return madeAt <= deadline && time <= deadline + GRACE_MS ? deadline : null;
}

export function edit(game: Game, team: Team, command: CommandOf<"edit">, now: number): Decision {
  const { stage, changes } = command;
  const refusal = checkAnswers(game, stage, changes);
  if (refusal) return refusal;
  if (timeOf(game, team, command, now) === null) return offerLate(game, team, command, now);
  return [{ type: "edited", team: team.id, stage, changes }];
}

export function handIn(game: Game, team: Team, command: CommandOf<"hand-in">, now: number): Decision {
  const { stage, answers } = command;
  const refusal = checkAnswers(game, stage, answers);
  if (refusal) return refusal;
  const at = timeOf(game, team, command, now);
  if (at === null) return offerLate(game, team, command, now);
  return withLock(game, team, stage, handedIn(game, team, stage, answers, { at, by: "captain" }), now);
}

/** Hands in the latest draft of every team whose time and grace have run out. */
export function collect(game: Game, now: number): Decision {
  const stage = liveStage(game.position);
  const { timer } = game;
  if (stage === null || timer?.pausedAt !== null) return refuse("not-owed");
  const events = outstanding(game).flatMap((team) => {
    const at = deadlineOf(timer, team.id);
    const answers = game.drafts[team.id]?.[stage]?.answers ?? {};
    return now >= at + GRACE_MS ? [handedIn(game, team, stage, answers, { at, by: "deadline" })] : [];
  });
  return events.length > 0 ? events : refuse("not-owed");
}

export function unlock(game: Game, team: Team, { stage, reason }: CommandOf<"unlock">, now: number): Decision {
  const timer = timerOf(game, stage);
  if (!game.forms[team.id]?.[stage]) return refuse("not-handed-in");
  if (!timer) return refuse("already-published");
  return [{ type: "unlocked", team: team.id, stage, reason, until: stageTime(timer, now) + EXTRA_TIME_MS }];
}
