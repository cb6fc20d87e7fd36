import pLimit from "p-limit";
import type { Language } from "../text/language.ts";
import type { Reading } from "./backend.ts";
import { type Calibration, fitCurve, type PlattCurve } from "./calibration.ts";
import { asFailure, Failure } from "./failure.ts";
import type { Question } from "./judge.ts";
import { type Labelled, languagesOf, readSplit } from "./labelled-set.ts";

/** A model that fails on more than this share would be measured only on the answers that suit it. */
const TOLERATED_FAILURES = 0.1;

/** Asks only `concurrency` answers at a time, so that a running game's answers get their turn. */
export async function measureCalibration(
  read: (question: Question) => Promise<Reading>,
  concurrency: number,
  onProgress: (progress: number) => void,
): Promise<Calibration> {
  const answers = await readSplit("calibration");
  const scored: (Labelled & { score: number })[] = [];
  const failures: Failure[] = [];
  const swap = (): Failure | undefined => failures.find(({ cause }) => cause === "swapped");
  const hopeless = (): boolean => failures.length > TOLERATED_FAILURES * answers.length;
  await pLimit(concurrency).map(answers, async (answer) => {
    if (swap() || hopeless()) return;
    try {
      const { score } = await read(answer);
      scored.push({ ...answer, score });
    } catch (error) {
      failures.push(asFailure(error, "crashed"));
    }
    onProgress((scored.length + failures.length) / answers.length);
  });
  const swapped = swap();
  if (swapped) throw swapped;
  const last = failures.at(-1);
  if (last && hopeless()) throw new Failure(last.cause, "judgeFault.calibration-stopped", { detail: last.detail });
  // A score of 0 always goes to the host, so it says nothing of the verdicts that stand.
  const decided = scored.filter(({ score }) => score !== 0);
  const curveIn = (lang: Language): PlattCurve | undefined => fitCurve(decided.filter((one) => one.lang === lang));
  return Object.fromEntries(languagesOf("calibration").map((lang) => [lang, curveIn(lang)]));
}
