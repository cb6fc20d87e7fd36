import { z } from "zod";
import { curveSchema, decide, fitCurve, fitSigmoid, isAutomatic, ON_OWN_EXAMPLES } from "../calibration.ts";
import type { Example } from "../examples.ts";
import { dot, logit, sigmoid } from "../logistic.ts";
import { Ridge, type Stepped } from "../ridge.ts";
import type { FactHead } from "./fact-head.ts";
import { applied, type FactState, linearOf, spreadOf, standardised } from "./fact-state.ts";
import { packedLinear, packedVector } from "./vector.ts";

/** Chosen by cross-validation between writers. */
const PENALTY = 0.3;
const USUAL_SPREAD_WORTH = 20;
/** What the judge knew before helps with a few examples, and misleads with this many. */
const PRIOR_FADES_BY = 100;
const FEWEST_OF_EACH_LABEL = 15;

const factSchema = z.object({
  states: packedLinear,
  /** For each example, what sharing its wording adds to the score. */
  wording: packedVector,
  /** From a score to log-odds; absent while the examples are too few or too one-sided. */
  line: z.object({ slope: z.number(), intercept: z.number() }).optional(),
  /** For each example, its score by a fit that left it out. */
  heldOut: packedVector,
});
export type FactLesson = z.output<typeof factSchema>;

/** What a field's examples have taught. */
export const lessonSchema = z.object({
  facts: z.array(factSchema),
  /** Absent unless the field has earned the right to be marked automatically. */
  curve: curveSchema.optional(),
  automatic: z.number(),
});
export type Lesson = z.output<typeof lessonSchema>;

export interface FactSample {
  state: FactState;
  overlaps: Float64Array;
}

export function scoreOf(fact: Pick<FactLesson, "states" | "wording">, { state, overlaps }: FactSample): number {
  return applied(fact.states, state) + dot(overlaps, fact.wording);
}

/** Ridge regression on the model's states and the wording together. */
export function* fitFact(
  { usual, prior }: FactHead,
  samples: FactSample[],
  labels: (boolean | null)[],
): Stepped<FactLesson> {
  const known = [...samples.entries()].filter(([at]) => labels[at] !== null).map(([at, sample]) => ({ ...sample, at }));
  const knownStates = known.map(({ state }) => state);
  const spread = spreadOf(knownStates, usual, USUAL_SPREAD_WORTH);
  const rows: ((typeof known)[number] & { row: Float64Array })[] = [];
  for (const sample of known) {
    rows.push({ ...sample, row: standardised(spread, sample.state) });
    yield;
  }
  const ridge = yield* Ridge.of(
    rows,
    (one, other) => dot(one.row, other.row) + (one.overlaps[other.at] ?? 0) + 1,
    PENALTY,
  );
  const trust = Math.max(0, 1 - known.length / PRIOR_FADES_BY);
  const priors = knownStates.map((state) => trust * applied(prior, state));
  const targets = known.map(({ at }, index) => (labels[at] ? 1 : -1) - (priors[index] ?? 0));
  const coefficients = ridge.coefficients(targets);
  const learnt = linearOf(
    spread,
    rows.map(({ row }) => row),
    coefficients,
  );
  const states = {
    weights: learnt.weights.map((weight, at) => weight + trust * (prior.weights[at] ?? 0)),
    bias: learnt.bias + trust * prior.bias,
  };
  const wording = new Float64Array(samples.length);
  for (const [index, { at }] of known.entries()) wording[at] = coefficients[index] ?? 0;

  const heldOut = Float64Array.from(samples, (sample) => scoreOf({ states, wording }, sample));
  const leftOut = ridge.heldOut(targets, [...known.keys()]);
  for (const [index, { at }] of known.entries()) heldOut[at] = (leftOut[index] ?? 0) + (priors[index] ?? 0);
  const scored = known.map(({ at }) => ({ score: heldOut[at] ?? 0, correct: labels[at] === true }));
  const found = scored.filter(({ correct }) => correct).length;
  const line = Math.min(found, scored.length - found) >= FEWEST_OF_EACH_LABEL ? fitSigmoid(scored) : undefined;
  return { states, wording, heldOut, ...(line && line.slope > 0 && { line }) };
}

export function chanceOf({ line }: FactLesson, score: number): number | undefined {
  return line && sigmoid(line.slope * score + line.intercept);
}

/** An answer is right if it conveys every fact. */
export function oddsOfAll(chances: number[]): number {
  return logit(chances.reduce((all, chance) => all * chance, 1));
}

/** Calibrates the field on its examples, each marked as if it had not been taught. */
export function lessonOf(facts: FactLesson[], examples: Example[]): Lesson {
  if (!facts.every(({ line }) => line)) return { facts, automatic: 0 };
  const scored = examples.flatMap((example, at) => {
    const correct = !example.facts.includes(false);
    if (correct && example.facts.includes(null)) return [];
    return { correct, score: oddsOfAll(facts.map((fact) => chanceOf(fact, fact.heldOut[at] ?? 0) ?? 0)) };
  });
  const curve = fitCurve(scored, ON_OWN_EXAMPLES);
  if (!curve) return { facts, automatic: 0 };
  const automatic = scored.filter(({ score }) => isAutomatic({ ...decide(score, curve), calibrated: true }));
  return { facts, curve, automatic: automatic.length / scored.length };
}
