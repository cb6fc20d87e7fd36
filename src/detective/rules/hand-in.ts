import type { StageNumber } from "../case/case.ts";
import { entriesOf, fits } from "./answers.ts";
import { closeForms } from "./evening.ts";
import type { GameEvent } from "./events.ts";
import type { Answer, Answers, Game, HandIn, Team } from "./game.ts";
import { liveStage, stagesOpened } from "./position.ts";
import { type Refusal, refuse } from "./refusals.ts";
import { deadlineOf, isPlaying, outstanding, timerOf } from "./timer.ts";

export function checkAnswers(game: Game, stage: StageNumber, answers: Record<string, Answer | null>): Refusal | null {
  if (stage > stagesOpened(game.position)) return refuse("stage-not-open");
  return Object.entries(answers).every(([id, answer]) => fits(game, stage, id, answer)) ? null : refuse("bad-answer");
}

export function handedIn(
  game: Game,
  team: Team,
  stage: StageNumber,
  answers: Answers,
  how: Omit<HandIn, "entries">,
): GameEvent {
  return { type: "handed-in", team: team.id, stage, handIn: { ...how, entries: entriesOf(game, stage, answers) } };
}

/** The stage locks when its last form comes in. */
export function withLock(game: Game, team: Team, stage: StageNumber, event: GameEvent, now: number): GameEvent[] {
  const isLast =
    isPlaying(game) && liveStage(game.position) === stage && outstanding(game).every((open) => open === team);
  const closing = isLast ? closeForms(game, stage, now) : [];
  return Array.isArray(closing) ? [event, ...closing] : [event];
}

/** A form that the host enters keeps the time of the one that it replaces, so it cannot win a tie by it. */
export function enteredByHost(game: Game, team: Team, stage: StageNumber, answers: Answers, now: number): GameEvent[] {
  const timer = timerOf(game, stage);
  const at = game.forms[team.id]?.[stage]?.at ?? (timer ? Math.min(now, deadlineOf(timer, team.id)) : now);
  return withLock(game, team, stage, handedIn(game, team, stage, answers, { at, by: "host" }), now);
}
