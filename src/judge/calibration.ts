import { z } from "zod";
import type { Verdict } from "./judge.ts";
import { interval, sigmoid, total } from "./logistic.ts";

/** The game's default: a calibrated verdict at least this sure stands without the host. */
const THRESHOLD = 0.9;
const JUST_UNDER_THRESHOLD = 0.89;

/** Whether so many right verdicts, of so many, earn the right to mark. */
type Standard = (right: number, marks: number) => boolean;

/** Above the 98% that we promise, since new cases are harder than those that chose the cut-off. */
const ON_OTHER_CASES: Standard = (right, marks) => marks >= 30 && right / marks >= 0.99;
/** The fewer a field's examples, the less they show of a room, and the nearer to flawless they must be marked. */
export const ON_OWN_EXAMPLES: Standard = (right, marks) => interval(right, marks)[0] >= 0.97;

export const curveSchema = z.object({
  slope: z.number(),
  intercept: z.number(),
  /** The lowest confidence down to which verdicts were measured to be precise enough to stand. */
  trusted: z.number(),
});
export type PlattCurve = z.infer<typeof curveSchema>;

/** By language. */
export const calibrationSchema = z.record(z.string(), curveSchema.optional());
export type Calibration = z.infer<typeof calibrationSchema>;

export interface Scored {
  score: number;
  correct: boolean;
}

export function isAutomatic({ calibrated, confidence }: Pick<Verdict, "calibrated" | "confidence">): boolean {
  return calibrated && confidence >= THRESHOLD;
}

/** With no curve, the confidence is the model's own. */
export function decide(score: number, curve?: PlattCurve): { correct: boolean; confidence: number } {
  const probability = sigmoid(curve ? curve.slope * score + curve.intercept : score);
  const confidence = Math.max(probability, 1 - probability);
  // Honest 90% verdicts are wrong once in ten, too often for the room, so those wait for the host too.
  const held = curve !== undefined && confidence < curve.trusted;
  return { correct: probability >= 0.5, confidence: held ? Math.min(confidence, JUST_UNDER_THRESHOLD) : confidence };
}

/** Platt scaling by damped Newton steps. Its softened targets keep a flawless sample from claiming certainty. */
export function fitSigmoid(samples: Scored[]): Omit<PlattCurve, "trusted"> {
  const right = samples.filter((sample) => sample.correct).length;
  const [high, low] = [(right + 1) / (right + 2), 1 / (samples.length - right + 2)];
  let [slope, intercept] = [0, 0];
  for (let step = 0; step < 100; step++) {
    const terms = samples.map(({ score, correct }) => {
      const probability = sigmoid(slope * score + intercept);
      return { score, error: probability - (correct ? high : low), weight: probability * (1 - probability) };
    });
    const bySlope = total(terms.map(({ error, score }) => error * score));
    const byIntercept = total(terms.map(({ error }) => error));
    const square = total(terms.map(({ weight, score }) => weight * score * score)) + 1e-6;
    const cross = total(terms.map(({ weight, score }) => weight * score));
    const mass = total(terms.map(({ weight }) => weight)) + 1e-6;
    const determinant = square * mass - cross * cross;
    slope -= (0.5 * (mass * bySlope - cross * byIntercept)) / determinant;
    intercept -= (0.5 * (square * byIntercept - cross * bySlope)) / determinant;
  }
  return { slope, intercept };
}

/** Undefined when the model has not earned the right to mark. */
export function fitCurve(samples: Scored[], earns = ON_OTHER_CASES): PlattCurve | undefined {
  const line = fitSigmoid(samples);
  if (!(line.slope > 0)) return undefined;
  const sure = samples
    .map((sample) => {
      const { correct, confidence } = decide(sample.score, { ...line, trusted: 0 });
      return { confidence, right: correct === sample.correct };
    })
    .filter(({ confidence }) => confidence >= THRESHOLD)
    .sort((first, second) => second.confidence - first.confidence);
  let trusted: number | undefined;
  let right = 0;
  for (const [at, mark] of sure.entries()) {
    if (mark.right) right++;
    const lastOfItsConfidence = sure[at + 1]?.confidence !== mark.confidence;
    if (lastOfItsConfidence && earns(right, at + 1)) trusted = mark.confidence;
  }
  return trusted === undefined ? undefined : { ...line, trusted };
}
