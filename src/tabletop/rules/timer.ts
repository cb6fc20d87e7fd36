import type { ShowEvent } from "./events.ts";

/** It holds what was left at `since`, which is null in a pause. */
export interface Timer {
  totalMs: number;
  leftMs: number;
  since: number | null;
}

export function timeLeft({ leftMs, since }: Timer, now: number): number {
  return since === null ? leftMs : Math.max(0, leftMs - Math.max(0, now - since));
}

export function setTimer(ms: number | null): ShowEvent[] {
  return [{ type: "timer-set", timer: ms === null ? null : { totalMs: ms, leftMs: ms }, running: ms !== null }];
}

/** One that has run out starts afresh. */
export function runTimer(timer: Timer | null, running: boolean, now: number): ShowEvent[] {
  if (!timer) return [];
  const leftMs = timeLeft(timer, now) || (running ? timer.totalMs : 0);
  return [{ type: "timer-set", timer: { totalMs: timer.totalMs, leftMs }, running }];
}
