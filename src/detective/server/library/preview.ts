import { z } from "zod";
import type { Language } from "../../../text/language.ts";
import type { Case } from "../../case/case.ts";
import type { CheckedCase } from "../../case/check/check.ts";
import { wordCheck, wordedCheck } from "../../case/check/worded.ts";
import { positionId } from "../../case/fields.ts";

export const verdicts = wordedCheck.extend({
  remaining: z.array(z.array(z.string())).describe("Who remains after each stage, under their ids in a game"),
});
export type Verdicts = z.output<typeof verdicts>;

export interface Preview {
  case: Case;
  /** Who made the story, the art and the voices, and under what licences. */
  credits?: string;
  /** Null for a game whose case has changed in the library since, or left it. */
  verdicts: Verdicts | null;
}

export function verdictsOf({ check, file }: CheckedCase, language: Language = "en"): Verdicts {
  const remaining = check.solver.suspects.map((ids) => ids.map((id) => positionId("s", file?.suspects ?? [], id)));
  return { ...wordCheck(check, language), remaining };
}
