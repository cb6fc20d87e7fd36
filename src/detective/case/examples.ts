import { type ExampleFault, MAX_EXAMPLE_LENGTH, MAX_EXAMPLES, parseExamples } from "../../judge/examples.ts";
import { type Phrase, phrase } from "../../narrative/script/phrase.ts";
import { decodeText } from "../../text/decode.ts";
import { LANGUAGES } from "../../text/language.ts";
import type { Case, Rubric } from "./case.ts";
import { ownWordsFields } from "./fields.ts";
import type { Report } from "./findings.ts";
import type { CaseFolder } from "./folder.ts";

function describe(fault: ExampleFault["fault"], facts: number): Phrase {
  const sample = "+-".repeat(facts).slice(0, facts);
  switch (fault) {
    case "no-marks":
      return phrase(
        `a line must hold a mark for each fact, a space and the answer, as in "${sample} the answer"`,
        `в строке должны быть отметки фактов, пробел и ответ, например «${sample} ответ»`,
      );
    case "mark-count":
      return phrase(
        `the marks must be as many as the field's required facts: ${facts}`,
        `отметок должно быть столько же, сколько у поля обязательных фактов: ${facts}`,
      );
    case "too-long":
      return phrase(
        `the line is longer than ${MAX_EXAMPLE_LENGTH} characters`,
        `строка длиннее ${MAX_EXAMPLE_LENGTH} знаков`,
      );
    case "too-many":
      return phrase(`a file may hold ${MAX_EXAMPLES} examples`, `в файле может быть до ${MAX_EXAMPLES} примеров`);
  }
}

/** Checks a field's example answers, which a case may go without. */
export function findExamples(
  folder: CaseFolder,
  file: string,
  facts: number,
  report: Report,
): Pick<Rubric, "examplesFile"> {
  if (!folder.get(file)) return {};
  const bytes = folder.text(file);
  if (!bytes) report("CASE_FILE", { file, line: 1 }, phrase("the file is larger than 1 MB", "файл больше 1 МБ"));
  for (const { line, fault } of parseExamples(decodeText(bytes ?? new Uint8Array()), facts).faults) {
    report("CASE_EXAMPLES", { file, line }, describe(fault, facts));
  }
  return { examplesFile: file };
}

/** A misnamed file would teach the judge nothing, and nobody would know. */
export function checkStrayExamples(folder: CaseFolder, editions: Case[], report: Report): void {
  const read = editions.flatMap(ownWordsFields).map(({ rubric }) => rubric.examplesFile);
  const resting = LANGUAGES.filter((language) => !editions.some((edition) => edition.language === language));
  for (const [file] of folder.files) {
    if (resting.some((language) => file.endsWith(`.${language}.answers`))) continue;
    if (!(file.startsWith("examples/") || file.endsWith(".answers")) || read.includes(file)) continue;
    const message = phrase(
      "the judge does not read this file: its name must be that of an own-words field and a language of the case, as in examples/how.en.answers",
      "судья не читает этот файл: в имени должны быть поле с ответом своими словами и язык дела, например examples/how.ru.answers",
    );
    report("CASE_EXAMPLES", { file, line: 1 }, message, "warning");
  }
}
