import { readFileSync } from "node:fs";
import { z } from "zod";
import { decodeText } from "../../text/decode.ts";
import type { Flaw, Reading } from "../backend.ts";
import { dot, total } from "../logistic.ts";
import type { Evidence } from "./evidence.ts";
import { featuresOf } from "./features.ts";

export const HEAD_FILE = new URL("../../../content/judge/head.json", import.meta.url);

/** What an answer can look like: right at all, right in one of four styles, or wrong in one of seven ways. */
export const TRAITS = [
  "right",
  "plain",
  "paraphrase",
  "terse",
  "extra",
  "swap",
  "negation",
  "decoy",
  "incomplete",
  "hedged",
  "aside",
  "other",
] as const;
export type Trait = (typeof TRAITS)[number];

const FLAWS: Partial<Record<Trait, Flaw>> = {
  swap: "contradiction",
  negation: "contradiction",
  decoy: "decoy",
  hedged: "hedged",
  aside: "aside",
};
/** A fault that scores lower than this is a guess, and the reason leaves it out. */
const CLEAR_FAULT = 0.25;
const FAULTS = TRAITS.slice(TRAITS.indexOf("swap"));

const vector = z.array(z.number()).transform((values): Float64Array => Float64Array.from(values));
const scaleSchema = z.object({ centre: vector, gain: vector });
const headSchema = z.object({
  /** The first step: a linear score for each of `TRAITS`, from the cues and the states. */
  inputs: scaleSchema,
  traits: z.array(vector).length(TRAITS.length),
  /** The second: training answers vote, each by how near its traits and cues are. Far from all, the score is 0. */
  profile: scaleSchema,
  voters: z.array(z.object({ vote: z.number(), profile: vector })),
});
export type Scale = z.infer<typeof scaleSchema>;
export type GeneralHead = z.infer<typeof headSchema>;

export function loadHead(): GeneralHead {
  return headSchema.parse(JSON.parse(decodeText(readFileSync(HEAD_FILE), "head.json")));
}

/** A value that is absent counts as average. */
export function scaled({ centre, gain }: Scale, values: number[]): Float64Array {
  if (values.length !== centre.length) throw new Error("The head was fitted on other features");
  return Float64Array.from(values, (value, at) =>
    Number.isNaN(value) ? 0 : (value - (centre[at] ?? 0)) * (gain[at] ?? 0),
  );
}

export function nearness(first: Float64Array, second: Float64Array): number {
  let distance = 0;
  for (let at = 0; at < first.length; at++) distance += ((first[at] ?? 0) - (second[at] ?? 0)) ** 2;
  return Math.exp(-distance);
}

export function readEvidence(head: GeneralHead, evidence: Evidence): Pick<Reading, "score" | "flaw"> {
  const { cues, states } = featuresOf(evidence);
  const inputs = scaled(head.inputs, [...cues, ...states]);
  const traits = head.traits.map((weights) => dot(weights, inputs));
  const profile = scaled(head.profile, [...traits, ...cues]);
  const score = total(head.voters.map((voter) => voter.vote * nearness(voter.profile, profile)));
  const strength = (trait: Trait): number => traits[TRAITS.indexOf(trait)] ?? 0;
  const fault = FAULTS.filter((trait) => trait !== "decoy" || evidence.decoys.length > 0).reduce((worst, trait) =>
    strength(trait) > strength(worst) ? trait : worst,
  );
  return { score, flaw: strength(fault) > CLEAR_FAULT ? FLAWS[fault] : undefined };
}
