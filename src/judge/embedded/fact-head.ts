import { readFileSync } from "node:fs";
import { z } from "zod";
import { decodeText } from "../../text/decode.ts";
import { packedLinear, packedVector } from "./vector.ts";

export const FACT_HEAD_FILE = new URL("../../../content/judge/fact-head.json", import.meta.url);

/** What the judge knows of a fact before any example. */
export const factHeadSchema = z.object({
  usual: z.object({ centre: packedVector, variance: packedVector }),
  /** About 1 where the answer conveys the fact, and -1 where it does not. */
  prior: packedLinear,
  /** A fact's log-odds, from its own score and that of the answer as a whole. */
  blend: z.object({ fact: z.number(), whole: z.number(), bias: z.number() }),
});
export type FactHead = z.output<typeof factHeadSchema>;

export function loadFactHead(): FactHead {
  return factHeadSchema.parse(JSON.parse(decodeText(readFileSync(FACT_HEAD_FILE), "fact-head.json")));
}
