import fc from "fast-check";
import { expect, test } from "vitest";
import { decide, fitCurve, type Scored } from "./calibration.ts";
import { sigmoid } from "./logistic.ts";

/** A model whose log-odds are three times too bold, with labels in exactly their true proportions. */
const BOASTFUL: Scored[] = Array.from({ length: 81 }, (_, at) => (at - 40) / 5).flatMap((odds) =>
  Array.from({ length: 200 }, (_, copy) => ({ score: 3 * odds, correct: (copy + 0.5) / 200 < sigmoid(odds) })),
);

test("a boastful model's confidence is brought down to how often it is right", () => {
  expect(decide(3).confidence).toBeCloseTo(0.95);
  expect(decide(3, fitCurve(BOASTFUL)).confidence).toBeCloseTo(sigmoid(1), 1);
});

test("verdicts at 90% or more are right well over 98 times in 100, though honest ones would not be", () => {
  const precision = (curve: ReturnType<typeof fitCurve>, samples: Scored[]): number => {
    const sure = samples.filter(({ score }) => decide(score, curve).confidence >= 0.9);
    return sure.filter(({ score, correct }) => score > 0 === correct).length / sure.length;
  };
  const samples = BOASTFUL.filter(({ score }) => Math.abs(score) <= 18);
  const curve = fitCurve(samples);
  expect(precision(curve, samples)).toBeGreaterThan(0.985);
  expect(precision(curve && { ...curve, trusted: 0 }, samples)).toBeLessThan(0.98);
});

test.each<[string, Scored[]]>([
  ["no answers", []],
  ["too few answers", Array.from({ length: 28 }, (_, at) => ({ score: at % 2 ? 9 : -9, correct: at % 2 === 1 }))],
  ["a model that is always wrong", BOASTFUL.map(({ score, correct }) => ({ score: -score, correct }))],
  ["a model that always says yes", BOASTFUL.map(({ correct }) => ({ score: 5, correct }))],
  [
    "a model that is equally sure of all and right on 95%",
    Array.from({ length: 400 }, (_, at) => ({ score: at % 2 ? 5 : -5, correct: (at % 2 === 1) !== at < 20 })),
  ],
])("nothing is earned by %s", (_, samples) => {
  expect(fitCurve(samples)).toBeUndefined();
});

test("a higher score never makes an answer less likely to be right", () => {
  const curve = { slope: 0.7, intercept: -0.4, trusted: 0.97 };
  const chance = (score: number): number => {
    const { correct, confidence } = decide(score, curve);
    return correct ? confidence : 1 - confidence;
  };
  const score = fc.integer({ min: -2000, max: 2000 }).map((value) => value / 100);
  fc.assert(
    fc.property(score, score, (a, b) => chance(Math.min(a, b)) <= chance(Math.max(a, b))),
    { seed: 6 },
  );
});
