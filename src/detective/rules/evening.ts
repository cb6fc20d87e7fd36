import type { Context } from "../../live/rules.ts";
import type { StageNumber } from "../case/case.ts";
import { STAGE } from "../case/case.ts";
import { screenState } from "./attendance.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { hasStarted, nameOf, type Position } from "./position.ts";
import { isUnmarked, queueOf } from "./queue.ts";
import { type Decision, refuse } from "./refusals.ts";
import { slideBeside, slidesOf } from "./reveal.ts";
import type { Scoring } from "./scores.ts";
import { changesRules } from "./settings.ts";
import { isPlaying, outstanding, timerOf } from "./timer.ts";

const STAGE_AFTER = { [STAGE.quiz]: STAGE.map, [STAGE.map]: STAGE.bet, [STAGE.bet]: STAGE.reconstruction };

export type Obstacle = "too-few-teams" | "forms-open" | "queue-not-empty";

/** What keeps the evening from its next step, whatever the host confirms. */
export function obstacleAt(position: Position, scoring: Scoring): Obstacle | null {
  if (position.at === "LOBBY") return scoring.teams.length < 2 ? "too-few-teams" : null;
  if (position.at === "REVEAL") return position.debrief && queueOf(scoring).length > 0 ? "queue-not-empty" : null;
  const locked = position.at === "STAGE" && position.step === "locked";
  if (!locked && position.at !== "GRADING_4") return null;
  if (outstanding({ ...scoring, position }).length > 0) return "forms-open";
  if (locked && position.stage === STAGE.reconstruction) return null;
  // Disputes and marks of earlier stages never hold up a stage; the places wait for every mark.
  const waits = queueOf(scoring).some((item) => isUnmarked(item) && (!locked || item.stage === position.stage));
  return waits ? "queue-not-empty" : null;
}

function move(to: Position): GameEvent[] {
  return [{ type: "moved", to }];
}

function toSlide(game: Game, slide: number): GameEvent[] {
  return move({ at: "REVEAL", slide, debrief: slidesOf(game.case, game.teams.length)[slide]?.kind === "debrief" });
}

function lock(game: Game, stage: StageNumber): GameEvent[] {
  const marksText = game.case.stages[stage].fields.some((field) => field.kind !== "time" && field.rubric);
  const interlude: GameEvent[] = marksText ? [{ type: "line-shown", story: "interlude", line: 0 }] : [];
  return [...move({ at: "STAGE", stage, step: "locked" }), ...interlude];
}

/** Brings every deadline of the stage forward to now. */
export function closeForms(game: Game, stage: StageNumber, now: number): Decision {
  const timer = timerOf(game, stage);
  if (!timer) return refuse("stage-not-open");
  const ranOn = timer.pausedAt !== null || Math.max(timer.endsAt, ...Object.values(timer.own)) > now;
  const closing: GameEvent[] = ranOn ? [{ type: "forms-closed", endsAt: now }] : [];
  return isPlaying(game) ? [...closing, ...lock(game, stage)] : closing;
}

function leaveStage(game: Game, { stage, step }: Extract<Position, { at: "STAGE" }>, now: number): Decision {
  if (step === "brief") {
    const endsAt = now + Math.round(game.settings.minutes[stage] * 60_000);
    return [...move({ at: "STAGE", stage, step: "play" }), { type: "timer-started", endsAt }];
  }
  if (step === "play") return closeForms(game, stage, now);
  if (stage === STAGE.reconstruction) return move({ at: "GRADING_4" });
  return move(step === "locked" ? { at: "STAGE", stage, step: "scored" } : { at: "BETWEEN", stage });
}

export function next(game: Game, { from, confirmed }: CommandOf<"next">, { now, presence }: Context): Decision {
  const { position } = game;
  if (from !== nameOf(position)) return refuse("stale-step");
  const obstacle = obstacleAt(position, game);
  if (obstacle) return refuse(obstacle);
  switch (position.at) {
    case "DRAFT":
      return move({ at: "LOBBY" });
    case "LOBBY": {
      const to: Position = { at: "STAGE", stage: STAGE.quiz, step: "brief" };
      const rules: GameEvent = { type: "rules-shown", on: true };
      if (game.soundHeard && screenState(presence) !== "absent") return [...move(to), rules];
      return confirmed ? [{ type: "moved", to, overridden: true }, rules] : refuse("checklist-open");
    }
    case "STAGE":
      return leaveStage(game, position, now);
    case "BETWEEN":
      return move({ at: "STAGE", stage: STAGE_AFTER[position.stage], step: "brief" });
    case "GRADING_4":
      return toSlide(game, 0);
    case "REVEAL":
      if (!position.debrief) return toSlide(game, slideBeside(game, position, 1));
      return confirmed ? move({ at: "FINAL" }) : refuse("needs-confirmation");
    case "FINAL":
      return move({ at: "ARCHIVED" });
    case "ARCHIVED":
      return refuse("game-over");
  }
}

export function back(game: Game, { from }: CommandOf<"back">): Decision {
  const { position } = game;
  if (from !== nameOf(position)) return refuse("stale-step");
  if (position.at !== "REVEAL" || position.slide === 0) return refuse("out-of-turn");
  return toSlide(game, slideBeside(game, position, -1));
}

export function timeUp(game: Game, now: number): Decision {
  const { position, timer } = game;
  if (position.at !== "STAGE" || position.step !== "play" || timer?.pausedAt !== null) return refuse("not-owed");
  return now >= timer.endsAt ? lock(game, position.stage) : refuse("not-owed");
}

export function changeSettings(game: Game, { settings }: CommandOf<"change-settings">): Decision {
  if (hasStarted(game.position) && changesRules(game.settings, settings)) return refuse("rules-frozen");
  return [{ type: "settings-changed", settings }];
}
