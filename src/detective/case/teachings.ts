import { type Example, parseExamples } from "../../judge/examples.ts";
import type { Teaching } from "../../judge/judge.ts";
import { decodeText } from "../../text/decode.ts";
import { examplesName, ownWordsFields, rubricFor } from "./fields.ts";
import type { CaseFolder } from "./folder.ts";
import { type CaseReading, readCase } from "./read.ts";

export function examplesIn(file: Uint8Array | undefined, facts: number): Example[] {
  return parseExamples(decodeText(file ?? new Uint8Array()), facts).examples.map(({ line: _, ...example }) => example);
}

/** What a case teaches the judge, for each field that takes own words, in each language. */
export function teachingsOf(
  folder: CaseFolder,
  { file, editions }: Pick<CaseReading, "file" | "editions"> = readCase(folder),
): { name: string; teaching: Teaching }[] {
  if (!file) return [];
  return editions.flatMap((edition) =>
    ownWordsFields(edition).map(({ rubric, ...field }) => {
      const bytes = rubric.examplesFile === undefined ? undefined : folder.text(rubric.examplesFile);
      const teaching = { ...rubricFor(edition.language, rubric), examples: examplesIn(bytes, rubric.facts.length) };
      return { name: examplesName(file, field), teaching };
    }),
  );
}
