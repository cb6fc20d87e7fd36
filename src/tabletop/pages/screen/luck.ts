import type { Roll } from "../../rules/events.ts";

/** A natural 20 or 1: the face of the one d20 that counts, whatever is added to it. */
export function luckOf(dice: Roll["dice"]): "best" | "worst" | null {
  const [only, another] = dice.filter(({ sides, counted }) => sides === 20 && counted);
  if (!only || another) return null;
  if (only.value === 20) return "best";
  return only.value === 1 ? "worst" : null;
}
