import { phrase } from "../../../narrative/script/phrase.ts";
import type { Report } from "../findings.ts";
import type { CaseFile } from "../format.ts";
import { cite, heldAt } from "../solver/proof.ts";
import type { Puzzle } from "../solver/puzzle.ts";
import type { Reasoner } from "../solver/reasoner.ts";

const NO_MOTIVE = /^(nothing|none|no[-_]?motive)$/;
const FEWEST_ON_THE_BOARD = 3;

export function checkEarlyCulprit(file: CaseFile, { constraints }: Puzzle, reasoner: Reasoner, report: Report): void {
  const stage = [1, 2, 3].find((number) => reasoner.possible(heldAt(constraints, number), "who").length === 1);
  if (stage === undefined) return;
  const held = heldAt(constraints, stage);
  const [culprit] = reasoner.possible(held, "who");
  const others = file.suspects.map(({ id }) => id).filter((id) => id !== culprit);
  const proof = reasoner.core(held, [{ unknown: "who", values: others }]);
  const message = phrase(
    `the culprit is certain at stage ${stage}, before the twist: ${cite(proof)}`,
    `убийца ясен уже на этапе ${stage}, до твиста: ${cite(proof)}`,
  );
  report("CHEAT_EARLY", proof.findLast((it) => it.stage === stage)?.path ?? ["canon", "who"], message);
}

export function checkLoneDocuments(file: CaseFile, { constraints }: Puzzle, reasoner: Reasoner, report: Report): void {
  for (const [index, { id }] of file.documents.entries()) {
    const own = constraints.filter(({ document }) => document === id);
    if (reasoner.possible(own, "who").length !== 1) continue;
    const message = phrase(`the document ${id} names the culprit by itself`, `документ ${id} сам называет убийцу`);
    report("CHEAT_ONE_DOCUMENT", ["documents", index, "id"], message);
  }
}

/** The marks of stage 2 are published, so every team learns the answers that are not sealed. */
export function checkBoard(file: CaseFile, report: Report): void {
  const left = Object.entries(file.map.suspects)
    .filter(([, { motive }]) => motive.sealed || !NO_MOTIVE.test(motive.answer))
    .filter(([, { alibi }]) => alibi.sealed || alibi.answer !== "confirmed")
    .map(([id]) => id);
  if (left.length >= FEWEST_ON_THE_BOARD) return;
  const message = phrase(
    `the published answers leave fewer than three suspects with a motive and no confirmed alibi (${left.join(", ")}); change or seal a field`,
    `после оглашения ответов мотив без подтверждённого алиби остаётся меньше чем у троих (${left.join(", ")}); измените или скройте поле`,
  );
  report("CHEAT_BOARD", ["map", "suspects"], message);
}
