import type { TimerEvent } from "../events.ts";
import type { Game, Timer } from "../game.ts";

function shift(timer: Timer, ms: number): void {
  timer.endsAt += ms;
  for (const [team, until] of Object.entries(timer.own)) timer.own[team] = until + ms;
}

export function applyTimerEvent(game: Game, event: TimerEvent): void {
  if (event.type === "timer-started") {
    game.timer = { endsAt: event.endsAt, pausedAt: null, pausedBy: null, own: {}, addedMs: 0 };
    return;
  }
  const { timer } = game;
  if (!timer) return;
  switch (event.type) {
    case "time-added":
      shift(timer, event.ms);
      timer.addedMs += event.ms;
      break;
    case "paused":
      Object.assign(timer, { pausedAt: event.since, pausedBy: event.by });
      break;
    case "resumed":
      shift(timer, event.pausedMs);
      Object.assign(timer, { pausedAt: null, pausedBy: null });
      break;
    case "team-extended":
      if (event.until > timer.endsAt) timer.own[event.team] = event.until;
      else delete timer.own[event.team];
      break;
    case "forms-closed":
      Object.assign(timer, { endsAt: event.endsAt, own: {}, pausedAt: null, pausedBy: null });
      break;
    default:
      event satisfies never;
  }
}
