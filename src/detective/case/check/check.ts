import { Mistake } from "../../../text/mistake.ts";
import type { Case } from "../case.ts";
import { checkHint, checkMentions, checkOptions } from "../cheater/blind.ts";
import { checkBoard, checkEarlyCulprit, checkLoneDocuments } from "../cheater/giveaways.ts";
import { checkLeaks } from "../cheater/leaks.ts";
import { type CaseFinding, hasErrors } from "../findings.ts";
import { type CaseFolder, readCaseFolder } from "../folder.ts";
import type { CaseFile } from "../format.ts";
import { readCase } from "../read.ts";
import { NO_PROOF, type Proof, prove } from "../solver/proof.ts";
import { puzzleOf } from "../solver/puzzle.ts";
import { Reasoner } from "../solver/reasoner.ts";

const MOST_FINDINGS = 500;
const CHEATS = [
  "CHEAT_EARLY",
  "CHEAT_ONE_DOCUMENT",
  "CHEAT_BOARD",
  "CHEAT_LEAK",
  "CHEAT_MENTIONS",
  "CHEAT_OPTIONS",
] as const;

export interface CaseCheck {
  ok: boolean;
  findings: CaseFinding[];
  /** `ran` is false while the case's files are too broken to reason about. */
  solver: Proof & { ran: boolean };
  cheater: { ran: boolean; passed: boolean; tests: { code: (typeof CHEATS)[number]; passed: boolean }[] };
}

export interface CheckedCase {
  check: CaseCheck;
  file: CaseFile | null;
  editions: Case[];
}

function withoutConstraints(file: CaseFile, dropped: string[]): CaseFile {
  const ids = file.documents.map(({ id }) => id);
  const stranger = dropped.find((id) => !ids.includes(id));
  if (stranger !== undefined) throw new Mistake(`There is no document "${stranger}". The case has ${ids.join(", ")}.`);
  const documents = file.documents.map((it) => (dropped.includes(it.id) ? { ...it, constraints: [] } : it));
  return { ...file, documents };
}

function verdictOn(findings: CaseFinding[], proof: Proof | null): CaseCheck {
  const ran = proof !== null;
  const rank = ({ severity }: CaseFinding): number => (severity === "error" ? 0 : 1);
  const tests = CHEATS.map((code) => ({ code, passed: ran && !findings.some((found) => found.code === code) }));
  return {
    ok: ran && !hasErrors(findings),
    // Causes come before what follows from them, and errors before warnings.
    findings: findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_FINDINGS),
    solver: { ran, ...(proof ?? NO_PROOF) },
    cheater: { ran, passed: tests.every(({ passed }) => passed), tests },
  };
}

/** Every check that needs no language model. `without` names documents whose constraints are left out. */
export function checkCase(folder: CaseFolder, without: string[] = []): CheckedCase {
  const { file, editions, findings, report, whole } = readCase(folder);
  const puzzle = file && puzzleOf(withoutConstraints(file, without), report);
  let proof: Proof | null = null;
  if (file && puzzle && whole) {
    const reasoner = new Reasoner(puzzle);
    proof = prove(file, puzzle, reasoner, report);
    checkEarlyCulprit(file, puzzle, reasoner, report);
    checkLoneDocuments(file, puzzle, reasoner, report);
    checkBoard(file, report);
  }
  for (const edition of editions) {
    if (file) checkLeaks(file, folder, edition, report);
    if (!proof) continue;
    checkMentions(edition, report);
    checkOptions(edition, report);
    checkHint(edition, report);
  }

  return { check: verdictOn(findings, proof), file, editions };
}

/** The check of a case whose folder or zip could not be opened at all. */
function unopened(file: string, message: string): CaseCheck {
  const place = { file, line: 1, column: 1, path: [] };
  return verdictOn([{ code: "CASE_FILE", severity: "error", ...place, message, russian: message }], null);
}

/** Checks the case in a folder or a zip. */
export async function checkPath(path: string, without?: string[]): Promise<CheckedCase> {
  const folder = await readCaseFolder(path).catch((error) =>
    error instanceof Mistake ? error : Promise.reject(error),
  );
  if (!(folder instanceof Mistake)) return checkCase(folder, without);
  return { check: unopened(path, folder.message.replace(`${path}: `, "")), file: null, editions: [] };
}
