import { type Example, parseExamples } from "../../judge/examples.ts";
import type { Teaching } from "../../judge/judge.ts";
import { decodeText } from "../../text/decode.ts";
import { examplesName, ownWordsFields, rubricFor } from "./fields.ts";
import { type CaseOutline, textIn } from "./outline.ts";
import { type CaseReading, readCase } from "./read.ts";

export function examplesIn(file: string | Uint8Array, facts: number): Example[] {
  const text = typeof file === "string" ? file : decodeText(file, "examples");
  return parseExamples(text, facts).examples.map(({ line: _, ...example }) => example);
}

/** What a case teaches the judge, for each field that takes own words, in each language. */
export function teachingsOf(
  folder: CaseOutline,
  { file, editions }: Pick<CaseReading, "file" | "editions"> = readCase(folder),
): { name: string; teaching: Teaching }[] {
  if (!file) return [];
  return editions.flatMap((edition) =>
    ownWordsFields(edition).map(({ rubric, ...field }) => {
      const examples = examplesIn(textIn(folder, rubric.examplesFile ?? ""), rubric.facts.length);
      return { name: examplesName(file, field), teaching: { ...rubricFor(edition.language, rubric), examples } };
    }),
  );
}
