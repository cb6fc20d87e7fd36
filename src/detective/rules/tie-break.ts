import type { Forms } from "./game.ts";

/** In a tie the earlier stage-4 hand-in wins, and a blank form comes last. */
export function finishTime(forms: Forms | undefined): number {
  const last = forms?.[4];
  return last && Object.keys(last.entries).length > 0 ? last.at : Number.MAX_SAFE_INTEGER;
}
