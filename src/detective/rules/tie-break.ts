import { STAGE } from "../case/case.ts";
import type { Forms } from "./game.ts";

/** In a tie the earlier reconstruction wins, and a blank form comes last. */
export function finishTime(forms: Forms | undefined): number {
  const last = forms?.[STAGE.reconstruction];
  return last && Object.keys(last.entries).length > 0 ? last.at : Number.MAX_SAFE_INTEGER;
}
