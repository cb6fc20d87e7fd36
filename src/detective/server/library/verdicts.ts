import { z } from "zod";
import type { Language } from "../../../text/language.ts";
import type { CaseCheck } from "../../case/check/check.ts";
import { wordCheck, wordedCheck } from "../../case/check/worded.ts";
import { compiledCase } from "../../case/compiled.ts";

export const verdicts = wordedCheck.extend({
  remaining: z.array(z.array(z.string())).describe("Who remains after each stage, under their ids in a game"),
});
export type Verdicts = z.output<typeof verdicts>;

export const casePreview = z.object({
  case: compiledCase,
  credits: z.string().optional().describe("Who made the story, the art and the voices, and under what licences"),
  verdicts: verdicts.nullable().describe("Null for a game whose case has changed in the library, or cannot be checked"),
});
export type Preview = z.output<typeof casePreview>;

export function verdictsOf(checked: { check: CaseCheck } & Pick<Verdicts, "remaining">, language: Language): Verdicts {
  return { ...wordCheck(checked.check, language), remaining: checked.remaining };
}
