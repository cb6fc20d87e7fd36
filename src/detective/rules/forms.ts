import type { StageNumber } from "../case/case.ts";
import { answersOf, entriesOf, fits, withChanges } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import { closeForms } from "./evening.ts";
import type { GameEvent } from "./events.ts";
import type { Answer, Answers, Game, HandIn, Team } from "./game.ts";
import { EXTRA_TIME_MS, GRACE_MS } from "./limits.ts";
import { hasRevealBegun, liveStage, stagesOpened } from "./position.ts";
import { type Decision, type Refusal, refuse } from "./refusals.ts";
import { deadlineOf, isPlaying, outstanding, stageTime, timerOf } from "./timer.ts";

type Written = CommandOf<"edit" | "hand-in">;

function checkAnswers(game: Game, stage: StageNumber, answers: Record<string, Answer | null>): Refusal | null {
  if (stage > stagesOpened(game.position)) return refuse("stage-not-open");
  return Object.entries(answers).every(([id, answer]) => fits(game, stage, id, answer)) ? null : refuse("bad-answer");
}

/** The moment at which a write counts as made, or null if it is too late. */
function timeOf(game: Game, team: Team, { stage, madeAt }: Written, now: number): number | null {
  const timer = timerOf(game, stage);
  if (!timer || game.forms[team.id]?.[stage]) return null;
  const deadline = deadlineOf(timer, team.id);
  const time = stageTime(timer, now);
  if (time <= deadline) return now;
  return madeAt <= deadline && time <= deadline + GRACE_MS ? deadline : null;
}

function offerLate(game: Game, team: Team, written: Written, now: number): Decision {
  const { stage, madeAt } = written;
  const counted = game.forms[team.id]?.[stage];
  if (counted && counted.by !== "deadline") return refuse("already-handed-in");
  if (hasRevealBegun(game.position)) return refuse("stage-not-open");
  const earlier = game.offers.find((offer) => offer.team === team.id && offer.stage === stage)?.answers;
  const standing = earlier ?? (counted ? answersOf(counted) : (game.drafts[team.id]?.[stage]?.answers ?? {}));
  const answers = written.type === "edit" ? withChanges(standing, written.changes) : written.answers;
  const same = JSON.stringify(entriesOf(game, stage, answers)) === JSON.stringify(entriesOf(game, stage, standing));
  if (same) return [];
  const offer = { team: team.id, stage, answers, madeAt: Math.min(madeAt, now), receivedAt: now };
  return [{ type: "late-offered", team: team.id, offer }];
}

function handedIn(
  game: Game,
  team: Team,
  stage: StageNumber,
  answers: Answers,
  how: Omit<HandIn, "entries">,
): GameEvent {
  return { type: "handed-in", team: team.id, stage, handIn: { ...how, entries: entriesOf(game, stage, answers) } };
}

/** The stage locks when its last form comes in. */
function withLock(game: Game, team: Team, stage: StageNumber, event: GameEvent, now: number): GameEvent[] {
  const isLast =
    isPlaying(game) && liveStage(game.position) === stage && outstanding(game).every((open) => open === team);
  const closing = isLast ? closeForms(game, stage, now) : [];
  return Array.isArray(closing) ? [event, ...closing] : [event];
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

/** A form that the host enters keeps the time of the one that it replaces, so it cannot win a tie by it. */
function entered(game: Game, team: Team, stage: StageNumber, answers: Answers, now: number): GameEvent[] {
  const timer = timerOf(game, stage);
  const at = game.forms[team.id]?.[stage]?.at ?? (timer ? Math.min(now, deadlineOf(timer, team.id)) : now);
  return withLock(game, team, stage, handedIn(game, team, stage, answers, { at, by: "host" }), now);
}

export function enterPaper(
  game: Game,
  team: Team,
  { stage, answers }: CommandOf<"enter-paper">,
  now: number,
): Decision {
  if (game.forms[team.id]?.[stage]?.by === "captain") return refuse("already-handed-in");
  return checkAnswers(game, stage, answers) ?? entered(game, team, stage, answers, now);
}

export function settleLate(game: Game, team: Team, { stage, accept }: CommandOf<"settle-late">, now: number): Decision {
  const offer = game.offers.find((made) => made.team === team.id && made.stage === stage);
  if (!offer) return refuse("not-owed");
  const settled: GameEvent = { type: "late-settled", team: team.id, stage, accepted: accept };
  return accept ? [settled, ...entered(game, team, stage, offer.answers, now)] : [settled];
}
