import { readFile, stat } from "node:fs/promises";
import { inspect } from "node:util";
import { fileTypeFromBuffer } from "file-type";
import { z } from "zod";
import { decodeText } from "../text/decode.ts";
import { codeOf } from "../text/errors.ts";
import { findLanguage, LANGUAGES, type Language } from "../text/language.ts";
import { type Code, isCode, type Message, message, Problem, type Values } from "../text/message.ts";
import { rowsOf } from "./answer-rows.ts";
import type { AnswerRow } from "./answer-table.ts";
import type { Question, Teaching } from "./judge.ts";

const MAX_MEGABYTES = 10;
const MOST_FINDINGS = 20;
const LONGEST_QUOTE = 40;
const RIGHT = ["true", "yes", "y", "1", "да", "истина"];
const WRONG = ["false", "no", "n", "0", "нет", "ложь"];
const WORKBOOKS = ["xlsx", "xlsm", "ods", "cfb", "zip"];

// Each schema gives the code of its rule as its error. Spreadsheets export 1984 as a number, and an empty cell as null.
const text = z.union([z.string(), z.number().transform(String)], "answerFile.text");
const filled = text.refine((value) => value.trim() !== "", "answerFile.filled");
const list = z
  .union([z.array(text), text.transform((value) => [value])], "answerFile.texts")
  .nullish()
  .transform((values) => values?.filter((value) => value.trim() !== ""));

const questionSchema = z.object({
  id: z.union([z.string(), z.number()], "answerFile.id"),
  lang: z.preprocess(
    (value) => (typeof value === "string" ? (findLanguage(value.trim()) ?? value) : value),
    z.enum(LANGUAGES, "answerFile.one-of"),
  ),
  question: text,
  reference: z.union([filled, z.array(filled).min(1, "answerFile.filled")], "answerFile.texts"),
  points: list,
  decoys: list,
  answer: z.preprocess((value) => (value === null ? "" : value), text),
});
const labelSchema = z.object({
  correct: z.preprocess(
    (value) => (typeof value === "object" ? value : String(value).trim()),
    z.stringbool({ truthy: RIGHT, falsy: WRONG, error: "answerFile.label" }),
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
    z.enum(names, "answerFile.one-of"),
  );
  return questionSchema
    .pick({ id: true, lang: true, answer: true })
    .extend({ field })
    .transform((row, context) => {
      const teaching = fields[row.field]?.[row.lang];
      if (teaching) return { ...row, ...teaching };
      context.addIssue({ code: "custom", path: ["lang"], message: "answerFile.case-language" });
      return z.NEVER;
    });
}

function problemIn(file: string, code: Code, values?: Values): Problem {
  return new Problem("text.in-file", { file, problem: message(code, values) });
}

async function readText(file: string): Promise<string> {
  const unreadable = (error: unknown): never => {
    const code = codeOf(error);
    throw problemIn(file, code === "ENOENT" ? "answerFile.missing" : "answerFile.unreadable", { code });
  };
  const { size } = await stat(file).catch(unreadable);
  if (size > MAX_MEGABYTES * 2 ** 20) throw problemIn(file, "answerFile.too-large", { megabytes: MAX_MEGABYTES });
  const bytes = await readFile(file).catch(unreadable);
  if (WORKBOOKS.includes((await fileTypeFromBuffer(bytes))?.ext ?? "")) throw problemIn(file, "answerFile.workbook");
  return decodeText(bytes, file);
}

/** Keys that were a spreadsheet's headings come with capitals and stray spaces. */
function fieldsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  return new Map(Object.entries(value).map(([key, inner]) => [key.trim().toLowerCase(), inner]));
}

function parseRow<T>(row: AnswerRow, schema: z.ZodType<T>): { answer: T } | { problems: Message[] } {
  if ("problem" in row) return { problems: [row.problem] };
  const fields = fieldsOf(row.value);
  if (!fields) return { problems: [message("answerFile.not-object")] };
  const result = schema.safeParse(Object.fromEntries(fields));
  if (result.success) return { answer: result.data };
  const problems = result.error.issues.map((issue) => {
    const key = String(issue.path[0]);
    const value = fields.get(key);
    // A list may be nested past what `stringify` can follow.
    const given = typeof value === "object" ? inspect(value, { breakLength: Infinity }) : JSON.stringify(value);
    if (!given) return message("answerFile.no-value", { key });
    const choices = "values" in issue ? issue.values.join(", ") : undefined;
    const rule = isCode(issue.message) ? message(issue.message, { choices }) : issue.message;
    return message("answerFile.bad-value", { key, rule, given: given.slice(0, LONGEST_QUOTE) });
  });
  return { problems };
}

async function readRows<T>(file: string, schema: z.ZodType<T>): Promise<T[]> {
  const answers: T[] = [];
  const findings: Message[] = [];
  for (const row of rowsOf(await readText(file))) {
    const parsed = parseRow(row, schema);
    const first = `${file}:${row.line}:1: error bad-answer-line:`;
    if ("answer" in parsed) answers.push(parsed.answer);
    else findings.push(...parsed.problems.map((second) => message("text.two", { first, second })));
  }
  const more = findings.splice(MOST_FINDINGS).length;
  if (more > 0) findings.push(message("answerFile.more", { count: more }));
  if (findings.length > 0) {
    const { code, values } = findings.reduce((first, next) => message("answerFile.lines", { first, next }));
    throw new Problem(code, values);
  }
  if (answers.length === 0) throw problemIn(file, "answerFile.empty");
  return answers;
}

export const readQuestions = (file: string, fields?: CaseFields): Promise<Numbered[]> =>
  readRows<Numbered>(file, fields ? answerTo(fields) : questionSchema);

export const readLabelled = (file: string, fields?: CaseFields): Promise<(Numbered & z.output<typeof labelSchema>)[]> =>
  readRows(file, z.intersection(fields ? answerTo(fields) : questionSchema, labelSchema));
