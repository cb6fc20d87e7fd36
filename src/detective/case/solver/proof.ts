import { phrase } from "../../../narrative/script/phrase.ts";
import { STAGES } from "../case.ts";
import type { Report } from "../findings.ts";
import type { CaseFile } from "../format.ts";
import { type Constraint, type Puzzle, type Question, sameAnswer, type Test } from "./puzzle.ts";
import type { Reasoner } from "./reasoner.ts";

export interface Proof {
  /** The documents leave one answer to each of who, with what, where and when. */
  unique: boolean;
  suspectsLeft: number[];
  /** The suspects' ids after each stage. */
  suspects: string[][];
  /** Documents without any one of which the final solution is not unique. */
  essential: string[];
  /** Documents without which nothing that the solver proves would change. */
  unused: string[];
  /** Rule-marked fields of stages 2 and 4: how many are forced to the canon's answer, and of how many. */
  fields: { forced: number; all: number };
}

export const NO_PROOF: Proof = {
  unique: false,
  suspectsLeft: [0, 0, 0, 0],
  suspects: [[], [], [], []],
  essential: [],
  unused: [],
  fields: { forced: 0, all: 0 },
};

export function heldAt(constraints: Constraint[], stage: number): Constraint[] {
  return constraints.filter((constraint) => constraint.stage <= stage);
}

export function cite(constraints: Constraint[]): string {
  return constraints.map(({ document, text }) => `${document} (${text})`).join("; ");
}

function reportContradiction(constraints: Constraint[], reasoner: Reasoner, report: Report): void {
  const clash = reasoner.core(constraints.toSorted((a, b) => a.stage - b.stage));
  const message = phrase(`these cannot all be true: ${cite(clash)}`, `это не может быть верно разом: ${cite(clash)}`);
  for (const { path } of clash) report("SOLVER_CONTRADICTION", path, message);
}

function reportOpen({ unknown, stage, tolerance, path }: Question, left: string[], report: Report): void {
  const values = tolerance === null ? left.join(", ") : `${left[0]} … ${left.at(-1)}`;
  const message = phrase(
    `the documents of stage ${stage} and before leave ${unknown} open: ${values}`,
    `документы к этапу ${stage} не определяют ${unknown}: ${values}`,
  );
  report("SOLVER_OPEN", path, message);
}

function reportWrong({ unknown, answer, path }: Question, against: Constraint[], report: Report): void {
  const message = phrase(
    `${unknown} = ${answer} is ruled out by ${cite(against)}`,
    `${unknown} = ${answer} исключено: ${cite(against)}`,
  );
  report("SOLVER_CANON", path, message);
}

function reportUnused(file: CaseFile, unused: string[], report: Report): void {
  const { quiz, map, bet, reconstruction: last, chain } = file;
  const rows = Object.values(map.suspects).flatMap((row) => Object.values(row));
  const fields = [...quiz.questions, ...rows, bet, last.who, last.weapon, last.where, last.when, last.motive, last.how];
  const cited = new Set([...chain.flatMap(({ documents }) => documents), ...fields.map(({ clue }) => clue.document)]);
  const message = phrase(
    "neither the proof, nor the chain, nor any clue uses this document",
    "документ не нужен ни доказательству, ни цепочке, ни одной улике",
  );
  for (const [index, { id }] of file.documents.entries()) {
    if (unused.includes(id) && !cited.has(id)) report("SOLVER_UNUSED", ["documents", index, "id"], message, "warning");
  }
}

/** Proves what each stage's documents force, and reports where that is not the canon. */
export function prove(file: CaseFile, puzzle: Puzzle, reasoner: Reasoner, report: Report): Proof {
  const { constraints, questions, unknowns } = puzzle;
  const suspects = STAGES.map((stage) => reasoner.possible(heldAt(constraints, stage), "who"));
  const proof = { ...NO_PROOF, suspects, suspectsLeft: suspects.map(({ length }) => length) };
  if (!reasoner.allows(constraints)) {
    reportContradiction(constraints, reasoner, report);
    return { ...proof, fields: { forced: 0, all: questions.length } };
  }

  const outcomes = questions.map((question) => {
    const { unknown, answer, stage } = question;
    const held = heldAt(constraints, stage);
    const left = reasoner.possible(held, unknown);
    const near = (to: string): string[] => (unknowns.get(unknown) ?? []).filter((it) => sameAnswer(question, it, to));
    const right = near(answer);
    const wrong = !reasoner.allows(constraints, [{ unknown, values: right }]);
    const accepted = wrong ? near(left[0] ?? answer) : right;
    const fixed = left.every((value) => accepted.includes(value));
    if (wrong) reportWrong(question, reasoner.core(constraints, [{ unknown, values: right }]), report);
    else if (!fixed) reportOpen(question, left, report);
    const rivals: Test = { unknown, values: (unknowns.get(unknown) ?? []).filter((it) => !accepted.includes(it)) };
    return { stage, fixed, wrong, rivals };
  });

  const without = (id: string, stage: number): Constraint[] =>
    heldAt(constraints, stage).filter(({ document }) => document !== id);
  const neededAt = (id: string, stage: number): boolean => {
    const rivals = outcomes.filter((it) => it.stage === stage && it.fixed).map((it) => it.rivals);
    return reasoner.allows(without(id, stage), rivals);
  };
  const clearsSomeone = (id: string): boolean =>
    STAGES.some((stage) => {
      const cleared = file.suspects.map((it) => it.id).filter((it) => !suspects[stage - 1]?.includes(it));
      return reasoner.allows(without(id, stage), [{ unknown: "who", values: cleared }]);
    });
  const ids = file.documents.map(({ id }) => id);
  const essential = ids.filter((id) => neededAt(id, 4));
  const unused = ids.filter((id) => !essential.includes(id) && !neededAt(id, 2) && !clearsSomeone(id));
  const forced = outcomes.filter(({ fixed, wrong }) => fixed && !wrong).length;
  if (forced === questions.length) reportUnused(file, unused, report);
  const unique = outcomes.every(({ stage, fixed }) => stage !== 4 || fixed);
  return { ...proof, unique, essential, unused, fields: { forced, all: questions.length } };
}
