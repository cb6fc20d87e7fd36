// Prints a public set as input for `storyhall judge eval`. docs/judge-training.md says where each comes from.
// Usage: npx tsx scripts/judge/public-sets.ts beetle|nq301 FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { decodeText } from "../../src/text/decode.ts";

interface Row {
  question: string;
  reference: string[];
  answer: string;
  correct: boolean;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function elements(xml: string, tag: string): { attributes: string; text: string }[] {
  return [...xml.matchAll(new RegExp(`<${tag}\\b([^>]*)>([^<]*)</${tag}>`, "g"))].map(
    ([, attributes = "", text = ""]) => ({
      attributes,
      text: text.replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity),
    }),
  );
}

function beetle(unzipped: string): Row[] {
  const folder = join(unzipped, "test/2way/beetle/test-unseen-questions");
  return readdirSync(folder).flatMap((file) => {
    const xml = decodeText(readFileSync(join(folder, file)), file);
    const question = elements(xml, "questionText")[0]?.text ?? "";
    const reference = elements(xml, "referenceAnswer").map(({ text }) => text);
    return elements(xml, "studentAnswer").map(({ attributes, text }) => ({
      question,
      reference,
      answer: text,
      correct: attributes.includes('accuracy="correct"'),
    }));
  });
}

function nq301(repository: string): Row[] {
  const lines = (file: string): string[] =>
    decodeText(readFileSync(join(repository, "data", file)), file)
      .trim()
      .split("\n");
  const goldSchema = z.object({ question: z.string(), answer: z.array(z.string()) });
  const gold = lines("model_outputs/NQ301_text-davinci-003_zeroshot.jsonl").map((line) =>
    goldSchema.parse(JSON.parse(line)),
  );
  const unquote = (cell: string): string => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
  return lines("NQ301_human.tsv")
    .slice(1)
    .map((line) => {
      const [, question = "", answer = "", acceptable] = line.split("\t").map(unquote);
      const reference = gold.find((one) => one.question === question)?.answer;
      if (!reference) throw new Error(`No reference for "${question}"`);
      return { question, reference, answer, correct: acceptable === "Yes" };
    });
}

const [name, folder] = z.tuple([z.enum(["beetle", "nq301"]), z.string()]).parse(process.argv.slice(2));
for (const [id, row] of { beetle, nq301 }[name](folder).entries())
  console.log(JSON.stringify({ id, lang: "en", ...row }));
