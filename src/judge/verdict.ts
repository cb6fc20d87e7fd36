import type { Reading } from "./backend.ts";
import { type Curve, decide } from "./calibration.ts";
import type { Question, Verdict } from "./judge.ts";
import { explain } from "./reason.ts";

/** The verdict is that of the facts. Where the score says otherwise, the host decides. */
export function verdictOn(question: Question, { score, found, flaw }: Reading, curve: Curve | undefined): Verdict {
  const decided = decide(score, curve);
  const complete = !found.includes(false);
  // A flaw accounts for refusing an answer that holds every fact, such as a list of theories.
  const correct = complete && (flaw === undefined || (decided.correct && score !== 0));
  const agreed = score !== 0 && decided.correct === correct;
  return {
    correct,
    confidence: agreed ? decided.confidence : 0.5,
    calibrated: agreed && curve !== undefined,
    ...explain(question, found, correct ? undefined : flaw),
  };
}
