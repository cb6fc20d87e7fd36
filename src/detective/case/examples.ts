import { MAX_EXAMPLE_LENGTH, MAX_EXAMPLES, parseExamples } from "../../judge/examples.ts";
import { LANGUAGES } from "../../text/language.ts";
import { message } from "../../text/message.ts";
import type { Case, Rubric } from "./case.ts";
import { ownWordsFields } from "./fields.ts";
import type { ReportFinding } from "./findings.ts";
import { pathKey } from "./layout.ts";
import { type CaseOutline, isTooLong, textIn } from "./outline.ts";

/** Checks a field's example answers, which a case may go without. */
export function findExamples(
  folder: CaseOutline,
  file: string,
  facts: number,
  report: ReportFinding,
): Pick<Rubric, "examplesFile"> {
  if (folder.texts[pathKey(file)] === undefined) return {};
  if (isTooLong(folder, file)) report("CASE_FILE", { file, line: 1 }, message("caseText.large"));
  const marks = "+-".repeat(facts).slice(0, facts);
  const values = { marks, facts, length: MAX_EXAMPLE_LENGTH, examples: MAX_EXAMPLES };
  for (const { line, fault } of parseExamples(textIn(folder, file), facts).faults) {
    report("CASE_EXAMPLES", { file, line }, message(`caseText.${fault}`, values));
  }
  return { examplesFile: file };
}

/** A misnamed file would teach the judge nothing, and nobody would know. */
export function checkStrayExamples(folder: CaseOutline, editions: Case[], report: ReportFinding): void {
  const read = editions.flatMap(ownWordsFields).map(({ rubric }) => pathKey(rubric.examplesFile ?? ""));
  const resting = LANGUAGES.filter((language) => !editions.some((edition) => edition.language === language));
  for (const file of Object.keys({ ...folder.texts, ...folder.media })) {
    if (resting.some((language) => file.endsWith(`.${language.toLowerCase()}.answers`))) continue;
    if (!(file.startsWith("examples/") || file.endsWith(".answers")) || read.includes(file)) continue;
    report("CASE_EXAMPLES", { file, line: 1 }, message("caseText.stray"), "warning");
  }
}
