import { readFile, stat } from "node:fs/promises";
import { inspect } from "node:util";
import { z } from "zod";
import { decodeText } from "../text/decode.ts";
import { codeOf } from "../text/errors.ts";
import { describeFinding } from "../text/findings.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import { Mistake } from "../text/mistake.ts";
import { rowsOf } from "./answer-rows.ts";
import type { Row } from "./answer-table.ts";
import type { Question, Teaching } from "./judge.ts";

const MAX_MEGABYTES = 10;
const MOST_FINDINGS = 20;
const LONGEST_QUOTE = 40;
const RIGHT = ["true", "yes", "y", "1", "да", "истина"];
const WRONG = ["false", "no", "n", "0", "нет", "ложь"];

// Spreadsheets export 1984 as a number, and an empty cell as null.
const text = z.union([z.string(), z.number().transform(String)], "must be text");
const filled = text.refine((value) => value.trim() !== "", "must not be blank");
const list = z
  .union([z.array(text), text.transform((value) => [value])], "must be a list of texts")
  .nullish()
  .transform((values) => values?.filter((value) => value.trim() !== ""));

const questionSchema = z.object({
  id: z.union([z.string(), z.number()], "must be text or a number"),
  lang: z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase().split(/[-_]/)[0] : value),
    z.enum(LANGUAGES, 'must be "ru" or "en"'),
  ),
  question: text,
  reference: z.union([filled, z.array(filled).min(1, "must not be empty")], "must be text or a list of texts"),
  points: list,
  decoys: list,
  answer: z.preprocess((value) => (value === null ? "" : value), text),
});
const labelSchema = z.object({
  correct: z.preprocess(
    (value) => (typeof value === "object" ? value : String(value).trim()),
    z.stringbool({ truthy: RIGHT, falsy: WRONG, error: "must be true or false, yes or no, or 1 or 0" }),
  ),
  kind: z.string().trim().min(1).optional().catch(undefined),
});

type Numbered = Question & { id: string | number };
/** A case's own-words fields, by name and language. */
export type CaseFields = Record<string, Partial<Record<Language, Teaching>>>;

/** An answer to a case names its field, which must be one of `fields` in its language. */
function answerTo(fields: CaseFields): z.ZodType<Numbered> {
  const names = Object.keys(fields);
  const field = z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
    z.enum(names, `must be one of ${names.join(", ")}`),
  );
  return questionSchema
    .pick({ id: true, lang: true, answer: true })
    .extend({ field })
    .transform((row, context) => {
      const teaching = fields[row.field]?.[row.lang];
      if (teaching) return { ...row, ...teaching };
      context.addIssue({ code: "custom", path: ["lang"], message: "must be a language of the case" });
      return z.NEVER;
    });
}

async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size <= MAX_MEGABYTES * 2 ** 20) return decodeText(await readFile(file));
  } catch (error) {
    const reason = codeOf(error) === "ENOENT" ? "there is no such file" : `it cannot be read (${codeOf(error)})`;
    throw new Mistake(`${file}: ${reason}`);
  }
  throw new Mistake(`${file}: it is larger than ${MAX_MEGABYTES} MB. Split it.`);
}

/** Keys that were a spreadsheet's headings come with capitals and stray spaces. */
function fieldsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  return new Map(Object.entries(value).map(([key, inner]) => [key.trim().toLowerCase(), inner]));
}

function parseRow<T>(row: Row, schema: z.ZodType<T>): { answer: T } | { problems: string[] } {
  if ("problem" in row) return { problems: [row.problem] };
  const fields = fieldsOf(row.value);
  if (!fields) return { problems: ["an answer must be a JSON object"] };
  const result = schema.safeParse(Object.fromEntries(fields));
  if (result.success) return { answer: result.data };
  const problems = result.error.issues.map(({ path: [key], message }) => {
    const value = fields.get(String(key));
    // A list may be nested past what `stringify` can follow.
    const given = typeof value === "object" ? inspect(value, { breakLength: Infinity }) : JSON.stringify(value);
    return `"${String(key)}" ${given ? `${message}, but is ${given.slice(0, LONGEST_QUOTE)}` : "is missing"}`;
  });
  return { problems };
}

async function readRows<T>(file: string, schema: z.ZodType<T>): Promise<T[]> {
  const answers: T[] = [];
  const findings: string[] = [];
  for (const row of rowsOf(await readText(file))) {
    const parsed = parseRow(row, schema);
    const place = { severity: "error", code: "bad-answer-line", file, line: row.line, column: 1 } as const;
    if ("answer" in parsed) answers.push(parsed.answer);
    else findings.push(...parsed.problems.map((message) => describeFinding({ ...place, message })));
  }
  if (findings.length > 0) {
    const more = findings.length > MOST_FINDINGS ? [`and ${findings.length - MOST_FINDINGS} more`] : [];
    throw new Mistake([...findings.slice(0, MOST_FINDINGS), ...more].join("\n"));
  }
  if (answers.length === 0) throw new Mistake(`${file}: there are no answers in it`);
  return answers;
}

export const readQuestions = (file: string, fields?: CaseFields): Promise<Numbered[]> =>
  readRows<Numbered>(file, fields ? answerTo(fields) : questionSchema);

export const readLabelled = (file: string, fields?: CaseFields): Promise<(Numbered & z.output<typeof labelSchema>)[]> =>
  readRows(file, z.intersection(fields ? answerTo(fields) : questionSchema, labelSchema));
