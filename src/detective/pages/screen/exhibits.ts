import { type Person, STAGE, type StageNumber } from "../../case/case.ts";
import type { Blank, DocumentView, MaterialsView } from "../../rules/views/materials.ts";

export type Exhibit =
  | { kind: "victim" | "suspect"; person: Person }
  | { kind: "question"; field: Blank; number: number; of: number }
  | { kind: "document"; document: DocumentView };

/** Spreads the two lists evenly through each other, and begins with the first. */
function interleave(first: Exhibit[], second: Exhibit[]): Exhibit[] {
  return [
    ...first.map((exhibit, index) => ({ exhibit, at: index / first.length })),
    ...second.map((exhibit, index) => ({ exhibit, at: (index + 0.5) / second.length })),
  ]
    .sort((a, b) => a.at - b.at)
    .map(({ exhibit }) => exhibit);
}

/** One lap of what the screen shows while a stage is open. Each thing comes once, so that none seems to matter more. */
export function exhibitsOf({ victim, suspects, stages, documents }: MaterialsView, stage: StageNumber): Exhibit[] {
  const quiz = stage === STAGE.quiz;
  const questions = (quiz && stages.find(({ number }) => number === stage)?.fields) || [];
  const evidence: Exhibit[] = [
    ...(quiz && victim ? [{ kind: "victim", person: victim } as const] : []),
    ...questions.map((field, index): Exhibit => ({ kind: "question", field, number: index + 1, of: questions.length })),
    ...[...documents].sort((a, b) => b.stage - a.stage).map((document): Exhibit => ({ kind: "document", document })),
  ];
  return interleave(
    evidence,
    suspects.map((person) => ({ kind: "suspect", person })),
  );
}
