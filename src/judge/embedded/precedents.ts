import type { Example } from "../examples.ts";
import { likeness, trigrams } from "../likeness.ts";
import { total } from "../logistic.ts";

/** A host's ruling, as a correction to what the examples taught. */
export interface Precedent {
  grams: Set<string>;
  /** For each fact, how far the lesson's score fell short of the ruling. */
  errors: number[];
}

/** A ruling says much of an answer in nearly its words, and next to nothing of the rest. */
const SHARPNESS = 4;

export function precedentOf(answer: string, labels: Example["facts"], scores: number[]): Precedent {
  const errors = scores.map((score, at) => {
    if (labels[at] === null) return 0;
    return labels[at] ? Math.max(0, 1 - score) : Math.min(0, -1 - score);
  });
  return { grams: trigrams(answer), errors };
}

export function corrected(scores: number[], answer: string, precedents: Precedent[]): number[] {
  const grams = trigrams(answer);
  const weights = precedents.map((precedent) => likeness(grams, precedent.grams) ** SHARPNESS);
  const mass = Math.max(1, total(weights));
  return scores.map(
    (score, fact) => score + total(precedents.map(({ errors }, at) => (errors[fact] ?? 0) * (weights[at] ?? 0))) / mass,
  );
}
