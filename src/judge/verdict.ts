import { type Curve, decide } from "./calibration.ts";
import type { Reading } from "./examiner.ts";
import type { Question, Verdict } from "./judge.ts";
import { reasonFor } from "./reason.ts";

export function verdictOn(question: Question, reading: Reading, curve: Curve | undefined): Verdict {
  const { correct, confidence } = decide(reading.score, curve);
  // A curve with a large intercept would make a sure verdict even of these.
  if (reading.score === 0 || (correct && reading.ruledOut))
    return { correct: false, confidence: 0.5, calibrated: false, reason: reasonFor(question, reading, false) };
  return { correct, confidence, calibrated: curve !== undefined, reason: reasonFor(question, reading, correct) };
}
