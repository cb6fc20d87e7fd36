import { type Inference, meanOf, WIDTH } from "./inference.ts";

/** Thousandths, so that a state from the cache is the very one that the model gave. */
export type FactState = Int16Array;

export const STATE_SIZE = 5 * WIDTH;

/** What the model made of an answer and one fact. These layers teach best, by cross-validation between writers. */
export function factStateOf({ premise, hypothesis }: Inference): FactState {
  const parts = [meanOf([premise(6), premise(8)]), premise(10), hypothesis(6), hypothesis(8), hypothesis(10)];
  return Int16Array.from(
    parts.flatMap((part) => [...part]),
    (value) => Math.max(-32_767, Math.min(32_767, Math.round(1000 * value))),
  );
}

export interface Linear {
  weights: Float64Array;
  bias: number;
}

export function applied({ weights, bias }: Linear, state: FactState): number {
  let sum = bias;
  for (let at = 0; at < STATE_SIZE; at++) sum += (weights[at] ?? 0) * (state[at] ?? 0);
  return sum;
}

/** Where states usually lie. */
export interface Spread {
  centre: Float64Array;
  variance: Float64Array;
}

/** A few states say little of their spread, so the `usual` one counts as `worth` more of them. */
export function spreadOf(states: FactState[], usual?: Spread, worth = 0): Spread {
  const count = states.length + worth;
  const average = (known: Float64Array | undefined, term: (value: number, at: number) => number): Float64Array => {
    const sums = Float64Array.from({ length: STATE_SIZE }, (_, at) => worth * (known?.[at] ?? 0));
    for (const state of states) {
      for (let at = 0; at < STATE_SIZE; at++) sums[at] = (sums[at] ?? 0) + term(state[at] ?? 0, at);
    }
    return sums.map((sum) => sum / count);
  };
  const centre = average(usual?.centre, (value) => value);
  return { centre, variance: average(usual?.variance, (value, at) => (value - (centre[at] ?? 0)) ** 2) };
}

const gainOf = ({ variance }: Spread, at: number): number => 1 / Math.sqrt(STATE_SIZE * ((variance[at] ?? 0) + 1));

/** A typical state comes out with a length of 1. */
export function standardised(spread: Spread, state: FactState): Float64Array {
  return spread.centre.map((centre, at) => ((state[at] ?? 0) - centre) * gainOf(spread, at));
}

/** Turns a sum of standardised rows, each times its coefficient, into weights for states as they come. */
export function linearOf(spread: Spread, rows: Float64Array[], coefficients: Float64Array): Linear {
  const weights = new Float64Array(STATE_SIZE);
  let bias = 0;
  for (const [index, row] of rows.entries()) {
    const coefficient = coefficients[index] ?? 0;
    bias += coefficient;
    for (let at = 0; at < STATE_SIZE; at++) weights[at] = (weights[at] ?? 0) + coefficient * (row[at] ?? 0);
  }
  for (let at = 0; at < STATE_SIZE; at++) {
    weights[at] = Math.fround((weights[at] ?? 0) * gainOf(spread, at));
    bias -= (weights[at] ?? 0) * (spread.centre[at] ?? 0);
  }
  return { weights, bias };
}
