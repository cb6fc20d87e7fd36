import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import type { Position } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

/** The rules never cover a running clock or a result. */
export function mayShowRules(position: Position): boolean {
  return position.at === "STAGE" ? position.step === "brief" : position.at === "LOBBY";
}

export function showRules(game: Game, { on }: CommandOf<"show-rules">): Decision {
  if (game.rulesShown === on) return [];
  if (!mayShowRules(game.position)) return refuse("out-of-turn");
  const hush: GameEvent[] = game.playback ? [{ type: "story-stopped" }] : [];
  return [...hush, { type: "rules-shown", on }];
}

/** The countdown only tells the room when to be back: the host opens the next stage. Zero minutes end it. */
export function setBreak(
  { position, breakEndsAt }: Game,
  { stage, minutes }: CommandOf<"set-break">,
  now: number,
): Decision {
  if (position.at !== "BETWEEN" || position.stage !== stage) return refuse("out-of-turn");
  if (minutes === 0) return breakEndsAt === null ? [] : [{ type: "break-set", endsAt: null }];
  return [{ type: "break-set", endsAt: now + minutes * 60_000 }];
}
