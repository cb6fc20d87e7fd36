import type { StageNumber } from "../case/case.ts";
import { entriesOf, fits } from "./answers.ts";
import { closeForms } from "./evening.ts";
import type { GameEvent } from "./events.ts";
import type { Answer, Answers, Game, HandIn, Team } from "./game.ts";
import { liveStage, stagesOpened } from "./position.ts";
import { type Refusal, refuse } from "./refusals.ts";
import { deadlineOf, isPlaying, timerOf } from "./timer.ts";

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

/** The stage locks when the events leave no form open: the last one came in, or its team was merged or removed. */
export function withLock(game: Game, events: GameEvent[], now: number): GameEvent[] {
  const stage = liveStage(game.position);
  if (stage === null || !isPlaying(game)) return events;
  const gone = events.flatMap((event) =>
    event.type === "teams-merged" || event.type === "team-removed" ? [event.team] : [],
  );
  const handed = events.flatMap((event) => (event.type === "handed-in" && event.stage === stage ? [event.team] : []));
  const staying = game.teams.filter(({ id }) => !gone.includes(id));
  const allIn = staying.length > 0 && staying.every(({ id }) => game.forms[id]?.[stage] || handed.includes(id));
  const closing = allIn ? closeForms(game, stage, now) : [];
  return Array.isArray(closing) ? [...events, ...closing] : events;
}

/** A form that the host enters keeps the time of the one that it replaces, so it cannot win a tie by it. */
export function enteredByHost(game: Game, team: Team, stage: StageNumber, answers: Answers, now: number): GameEvent[] {
  const at = closingTime(game, team, stage, now);
  return withLock(game, [handedIn(game, team, stage, answers, { at, by: "host" })], now);
}

export function closingTime(game: Game, team: Team, stage: StageNumber, now: number): number {
  const timer = timerOf(game, stage);
  return game.forms[team.id]?.[stage]?.at ?? (timer ? Math.min(now, deadlineOf(timer, team.id)) : now);
}
