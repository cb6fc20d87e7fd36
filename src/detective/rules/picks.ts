import { isOwnWords } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game } from "./game.ts";
import { MAX_PICKS } from "./limits.ts";
import { findAnswer, type QueueItem } from "./queue.ts";
import { type Decision, refuse } from "./refusals.ts";
import type { Scoring } from "./scores.ts";

/** The answers that the host has picked for the room, less any that a repair has since withdrawn. */
export function picksOf(game: Scoring & Pick<Game, "picks">): QueueItem[] {
  return game.picks.flatMap((key) => findAnswer(game, key) ?? []);
}

export function pickAnswer(game: Game, { key, on }: CommandOf<"pick-answer">): Decision {
  if (game.picks.includes(key) === on) return [];
  if (on && !(isOwnWords(key) && findAnswer(game, key))) return refuse("unknown-answer");
  if (on && picksOf(game).length >= MAX_PICKS) return refuse("too-many-picks");
  return [{ type: "answer-picked", key, on }];
}
