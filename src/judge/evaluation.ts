import type { Language } from "../text/language.ts";
import { isAutomatic } from "./calibration.ts";
import type { Outcome } from "./judge.ts";
import { interval, total } from "./logistic.ts";

export interface Trial {
  lang: Language;
  kind?: string | undefined;
  field?: string;
  correct: boolean;
  outcome: Outcome;
}

export interface Share {
  count: number;
  of: number;
  /** Null when there was nothing to count. */
  value: number | null;
  /** Wilson's 95% interval. */
  interval: [number, number];
}

export interface Metrics {
  answers: number;
  /** Answers that got no verdict. They count as neither right nor automatic. */
  failed: number;
  accuracy: Share;
  macroF1: number;
  automatic: Share;
  precision: Share;
  /** The gap between confidence and accuracy, averaged over the bands by their size. */
  calibrationError: number;
  bands: { from: number; to: number; confidence: number; accuracy: Share }[];
}

const BANDS = [0.5, 0.6, 0.7, 0.8, 0.9];

function share<T>(items: T[], counts: (item: T) => boolean): Share {
  const [count, of] = [items.filter(counts).length, items.length];
  if (of === 0) return { count, of, value: null, interval: [0, 1] };
  return { count, of, value: count / of, interval: interval(count, of) };
}

const isRight = ({ outcome, correct }: Trial): boolean => outcome.ok && outcome.verdict.correct === correct;
const stands = ({ outcome }: Trial): boolean => outcome.ok && isAutomatic(outcome.verdict);
const confidenceOf = ({ outcome }: Trial): number => (outcome.ok ? outcome.verdict.confidence : 0);

function f1(trials: Trial[], label: boolean): number {
  const actual = trials.filter(({ correct }) => correct === label);
  const claimed = trials.filter(({ outcome }) => outcome.ok && outcome.verdict.correct === label);
  return (2 * actual.filter(isRight).length) / Math.max(1, actual.length + claimed.length);
}

export function figuresOf(trials: Trial[]): Metrics {
  const judged = trials.filter(({ outcome }) => outcome.ok);
  const bands = BANDS.flatMap((from, at) => {
    const inside = judged.filter((trial) => BANDS.findLast((edge) => confidenceOf(trial) >= edge) === from);
    const confidence = total(inside.map(confidenceOf)) / inside.length;
    return inside.length > 0 ? [{ from, to: BANDS[at + 1] ?? 1, confidence, accuracy: share(inside, isRight) }] : [];
  });
  const gaps = bands.map(({ confidence, accuracy }) => Math.abs(confidence * accuracy.of - accuracy.count));
  return {
    answers: trials.length,
    failed: trials.length - judged.length,
    accuracy: share(trials, isRight),
    macroF1: (f1(trials, true) + f1(trials, false)) / 2,
    automatic: share(trials, stands),
    precision: share(trials.filter(stands), isRight),
    calibrationError: total(gaps) / Math.max(1, judged.length),
    bands,
  };
}

export function figuresBy(trials: Trial[], group: "lang" | "kind" | "field"): Record<string, Metrics> {
  const names = new Set(trials.flatMap((trial) => trial[group] ?? []));
  return Object.fromEntries([...names].map((name) => [name, figuresOf(trials.filter((one) => one[group] === name))]));
}
