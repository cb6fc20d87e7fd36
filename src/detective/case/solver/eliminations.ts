import { isDeepStrictEqual } from "node:util";
import type { Language } from "../../../text/language.ts";
import { type Eliminations, STAGES } from "../case.ts";
import { documentsInOrder, inLanguage, positionId } from "../fields.ts";
import type { CaseFile } from "../format.ts";
import type { CaseReading } from "../read.ts";
import { heldAt } from "./proof.ts";
import { type Constraint, puzzleOf, type Test } from "./puzzle.ts";
import { Reasoner } from "./reasoner.ts";
import { conditionsOf, testsOf } from "./rule.ts";

interface Elimination {
  suspect: string;
  evidence: Constraint[];
}

const namesCulprit = ({ rule }: Constraint): boolean => testsOf(rule).some(({ unknown }) => unknown === "who");

/** Whether one constraint concludes something that another's condition asks about. */
function supports(premise: Constraint, { rule }: Constraint): boolean {
  const asked = conditionsOf(rule).map(({ unknown }) => unknown);
  const conditions = conditionsOf(premise.rule);
  return testsOf(premise.rule).some((test) => asked.includes(test.unknown) && !conditions.includes(test));
}

/** Each constraint after those that it rests on, and last the one that speaks of the culprit. */
function asArgument(constraints: Constraint[]): Constraint[] {
  const byStage = constraints.toSorted((a, b) => a.stage - b.stage);
  const clincher = byStage.findLast(namesCulprit);
  const waiting = new Set(byStage.filter((constraint) => constraint !== clincher));
  const withPremises = (constraint: Constraint): Constraint[] =>
    waiting.delete(constraint)
      ? [...[...waiting].filter((other) => supports(other, constraint)).flatMap(withPremises), constraint]
      : [];
  return [...byStage.flatMap(withPremises), ...(clincher ? [clincher] : [])];
}

/** Null unless the documents prove the culprit. */
function eliminate(file: CaseFile): Elimination[] | null {
  const puzzle = puzzleOf(file, () => {});
  if (!puzzle) return null;
  const { constraints } = puzzle;
  const reasoner = new Reasoner(puzzle);
  if (reasoner.possible(constraints, "who").join() !== file.canon.who) return null;

  const citedBy = (links: CaseFile["chain"]): Constraint[] =>
    constraints.filter(({ document }) => links.some(({ documents }) => documents.includes(document)));
  const cited = new Set(citedBy(file.chain));
  const steps = [
    ...file.chain.map((_, index) => citedBy(file.chain.slice(0, index + 1))),
    ...STAGES.map((stage) => heldAt(constraints, stage)),
  ];
  const guiltOf = (suspect: string): Test[] => [{ unknown: "who", values: [suspect] }];
  const evidenceFor = (suspect: string, held: Constraint[]): Constraint[] => {
    const ofChain = held.filter((constraint) => cited.has(constraint));
    const others = held.filter((constraint) => !cited.has(constraint));
    const borrowed = reasoner.core(others, guiltOf(suspect), ofChain);
    const needed = [...borrowed, ...reasoner.core(ofChain, guiltOf(suspect), borrowed)];
    return asArgument(held.filter((constraint) => needed.includes(constraint)));
  };
  // Among equals, the order in which the author wrote the clinching rules.
  const rank = ({ suspect, evidence }: Elimination): number =>
    suspect === file.decoy ? constraints.length : constraints.findIndex((it) => evidence.slice(-1).includes(it));

  const left = new Set(file.suspects.map(({ id }) => id).filter((id) => id !== file.canon.who));
  return steps.flatMap((held) => {
    const cleared = [...left].filter((suspect) => !reasoner.allows(held, guiltOf(suspect)));
    for (const suspect of cleared) left.delete(suspect);
    return cleared
      .map((suspect) => ({ suspect, evidence: evidenceFor(suspect, held) }))
      .sort((a, b) => rank(a) - rank(b));
  });
}

/** The order in which the chain clears the innocent, and the passages that do it. Empty unless the culprit is proved. */
export function findEliminations({ file, whole }: Pick<CaseReading, "file" | "whole">): Eliminations {
  const found = file && whole && eliminate(file);
  if (!found) return {};
  const documents = documentsInOrder(file);
  const worded = ({ suspect, evidence }: Elimination, language: Language) => {
    const passages = evidence.map(({ document, quote }) => ({
      document: positionId("d", documents, document),
      quote: inLanguage(quote, language),
    }));
    // Two rules may rest on one passage.
    const once = passages.filter((one, index) => !passages.slice(index + 1).some((it) => isDeepStrictEqual(it, one)));
    return { suspect: positionId("s", file.suspects, suspect), evidence: once };
  };
  return Object.fromEntries(file.languages.map((language) => [language, found.map((it) => worded(it, language))]));
}
