import { standing, withBlanksFrom, withOwnSure } from "./answers.ts";
import { checkCaptain } from "./captaincy.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Team } from "./game.ts";
import { checkAnswers, handedIn, withLock } from "./hand-in.ts";
import { EXTRA_TIME_MS, GRACE_MS } from "./limits.ts";
import { offer, takeOffer, type Written } from "./offers.ts";
import { liveStage } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";
import { deadlineOf, outstanding, stageTime, timerOf } from "./timer.ts";

/** The moment at which a write counts as made, or null if it is too late. */
function timeOf(
  game: Game,
  team: Team,
  { stage, madeAt }: Pick<Written, "stage" | "madeAt">,
  now: number,
): number | null {
  const timer = timerOf(game, stage);
  if (!timer || game.forms[team.id]?.[stage]) return null;
  const deadline = deadlineOf(timer, team.id);
  const time = stageTime(timer, now);
  if (time <= deadline) return now;
  return madeAt <= deadline && time <= deadline + GRACE_MS ? deadline : null;
}

/** An edit or a hand-in enters the form, or becomes an offer. Only a captain's own hand-in is final for them. */
export function write(game: Game, team: Team, written: Written, device: string, now: number): Decision {
  const { stage } = written;
  const replaced = checkCaptain(team, device, written.term);
  if (replaced) return team.captains.includes(device) ? offer(game, team, written, device, now) : replaced;
  if (game.forms[team.id]?.[stage]?.by === "captain") return refuse("already-handed-in");
  const at = timeOf(game, team, written, now);
  if (at === null) return offer(game, team, written, device, now);
  // A phone that was offline has not seen what a merge or the host put in the draft meanwhile.
  const draft = standing(game, team.id, stage);
  if (written.type === "edit") {
    const isAnotherBet = draft.bet && JSON.stringify(written.changes.bet) !== JSON.stringify(draft.bet);
    const changes = isAnotherBet ? withOwnSure(written.changes) : written.changes;
    return checkAnswers(game, stage, changes) ?? [{ type: "edited", team: team.id, stage, changes }];
  }
  const answers = withBlanksFrom(draft, written.answers);
  const event = handedIn(game, team, stage, answers, { at, by: "captain" });
  return checkAnswers(game, stage, written.answers) ?? withLock(game, [event], now);
}

export function settleOffer(game: Game, team: Team, command: CommandOf<"settle-offer">, now: number): Decision {
  return timeOf(game, team, command, now) === null ? refuse("stage-not-open") : takeOffer(game, team, command);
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
