import { z } from "zod";
import { withSuggestion } from "../../narrative/script/near-miss.ts";
import { type Phrase, phrase } from "../../narrative/script/phrase.ts";
import { LANGUAGES } from "../../text/language.ts";
import type { Path, Report } from "./findings.ts";
import { type CaseFile, caseFile } from "./format.ts";
import { isRecord, valueAt } from "./values.ts";

/** Stands in for a broken value. A finding that mentions it only follows from an earlier one. */
export const STAND_IN = "broken-value-0";

/** The nearest valid value, so that the checks after the schema's can still run on the rest of the case. */
function mend(schema: z.core.$ZodType, value: unknown): unknown {
  if (z.safeParse(schema, value).success) return value;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return mend(schema.unwrap(), value);
  const record = isRecord(value) ? value : {};
  if (schema instanceof z.ZodObject) {
    const shape: z.core.$ZodShape = schema.shape;
    return Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, mend(inner, record[key])]));
  }
  if (schema instanceof z.ZodRecord) {
    const entries = Object.entries(record).filter(([key]) => z.safeParse(schema.keyType, key).success);
    return Object.fromEntries(entries.map(([key, inner]) => [key, mend(schema.valueType, inner)]));
  }
  if (schema instanceof z.ZodArray) {
    const items = (Array.isArray(value) ? value : []).map((item) => mend(schema.element, item));
    const limit = schema.safeParse(items).error?.issues[0];
    if (limit?.code === "too_big") return items.slice(0, Number(limit.maximum));
    while (limit?.code === "too_small" && items.length < limit.minimum) items.push(mend(schema.element, undefined));
    return items;
  }
  const first = z.safeParse(schema, STAND_IN).error?.issues[0];
  const candidates = first?.code === "invalid_value" ? first.values : [STAND_IN, "00:00", 1, false];
  return candidates.find((candidate) => z.safeParse(schema, candidate).success);
}

const EXPECTED: Record<string, Phrase> = {
  id: phrase("use Latin letters, digits, - and _", "допустимы латинские буквы, цифры, - и _"),
  time: phrase("expected a time such as 23:40", "нужно время, например 23:40"),
  number: phrase("expected a number", "нужно число"),
  int: phrase("expected a whole number", "нужно целое число"),
  boolean: phrase("expected yes or no", "нужно «да» или «нет»"),
  array: phrase("expected a list", "нужен список"),
  object: phrase("expected keys with values", "нужны ключи со значениями"),
};
const TEXT = phrase("expected text, or {ru: …, en: …}", "нужен текст или {ru: …, en: …}");
const UNKNOWN = phrase("unknown key.", "неизвестный ключ.");
const MISSING = phrase("not filled in", "не заполнено");

function wordsFor(issue: z.core.$ZodIssue): Phrase {
  switch (issue.code) {
    case "invalid_type":
      return EXPECTED[issue.expected === "record" ? "object" : issue.expected] ?? TEXT;
    case "invalid_value":
      return phrase(`expected one of: ${issue.values.join(", ")}`, `нужно одно из: ${issue.values.join(", ")}`);
    case "invalid_key":
      return issue.issues[0] ? wordsFor(issue.issues[0]) : TEXT;
    case "too_big":
      return issue.origin === "array"
        ? phrase(`the list may hold ${issue.maximum} at most`, `в списке может быть не больше ${issue.maximum}`)
        : phrase(`may be ${issue.maximum} at most`, `нужно не больше ${issue.maximum}`);
    case "too_small":
      if (issue.origin === "string") return MISSING;
      return issue.origin === "array"
        ? phrase(`the list needs at least ${issue.minimum}`, `в списке нужно не меньше ${issue.minimum}`)
        : phrase(`must be at least ${issue.minimum}`, `нужно не меньше ${issue.minimum}`);
    default:
      return EXPECTED[issue.message] ?? TEXT;
  }
}

/** Only here does zod say which keys a map may have, so they become the message of an unknown one. */
const listKnownKeys: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === "unrecognized_keys" && inst instanceof z.ZodObject ? Object.keys(inst.shape).join() : undefined;

/** Reports every value of the wrong shape. `broken` lists where the returned file holds stand-ins. */
export function readShape(data: unknown, report: Report): { file: CaseFile | null; broken: Path[] } {
  const parsed = caseFile.safeParse(data, { error: listKnownKeys });
  if (parsed.success) return { file: parsed.data, broken: [] };
  const broken: Path[] = [];
  for (const issue of parsed.error.issues) {
    const path = issue.path.filter((step) => typeof step !== "symbol");
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys) {
        report("CASE_KEY", [...path, key], withSuggestion(UNKNOWN, key, issue.message.split(",")));
      }
      continue;
    }
    report("CASE_SCHEMA", path, valueAt(data, path) === undefined ? MISSING : wordsFor(issue));
    broken.push(LANGUAGES.some((language) => language === path.at(-1)) ? path.slice(0, -1) : path);
  }
  const usable = broken.every((path) => path.length > 0 && path[0] !== "languages");
  return { file: (usable && caseFile.safeParse(mend(caseFile, data)).data) || null, broken };
}
