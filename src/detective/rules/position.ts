import type { z } from "zod";
import { STAGE, STAGES, type StageNumber } from "../case/case.ts";
import type * as stored from "./stored.ts";

export type Position = z.infer<typeof stored.position>;

/** `LOBBY`, `STAGE_2`, `BETWEEN_1` and so on. */
export function phaseOf(position: Position): string {
  return "stage" in position ? `${position.at}_${position.stage}` : position.at;
}

/** `STAGE_2/play`, for example. Next carries it, so a double click cannot skip a step. */
export function nameOf(position: Position): string {
  if (position.at === "STAGE") return `${phaseOf(position)}/${position.step}`;
  return position.at === "REVEAL" ? `REVEAL/${position.slide}` : phaseOf(position);
}

export function hasStarted({ at }: Position): boolean {
  return at !== "DRAFT" && at !== "LOBBY";
}

/** Teams register by themselves until the first stage ends. */
export function isRegistrationTime(position: Position): boolean {
  if (position.at !== "STAGE") return position.at === "LOBBY";
  return position.stage === STAGE.quiz && (position.step === "brief" || position.step === "play");
}

export function isOver({ at }: Position): boolean {
  return at === "FINAL" || at === "ARCHIVED";
}

export function hasRevealBegun(position: Position): boolean {
  return position.at === "REVEAL" || isOver(position);
}

/** The stage whose forms are still coming in or being marked. */
export function liveStage(position: Position): StageNumber | null {
  if (position.at === "GRADING_4") return STAGE.reconstruction;
  return position.at === "STAGE" && (position.step === "play" || position.step === "locked") ? position.stage : null;
}

/** How many stages have opened. */
export function stagesOpened(position: Position): number {
  if (position.at === "STAGE") return position.step === "brief" ? position.stage - 1 : position.stage;
  if (position.at === "BETWEEN") return position.stage;
  return hasStarted(position) ? STAGES.length : 0;
}

/** How many stages are over and scored, whether or not their marks are still sealed. */
export function stagesScored(position: Position): number {
  return stagesOpened(position) - (liveStage(position) === null ? 0 : 1);
}

/** Marks of the bet and the reconstruction name the culprit, and totals give away the places. */
export function isUnsealed(position: Position): boolean {
  return isOver(position) || (position.at === "REVEAL" && position.debrief);
}
