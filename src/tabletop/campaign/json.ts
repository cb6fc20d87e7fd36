import { visit } from "jsonc-parser";
import type { z } from "zod";
import { type Code, type Message, message, Problem } from "../../text/message.ts";
import { parseLean } from "./lean-json.ts";
import { LIMITS } from "./limits.ts";

/** Otherwise a file of a million wrong values would fill the memory with a million issues. */
const FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** No campaign has more for its size, and a file that has would fill the memory when parsed. */
const MOST = { lists: LIMITS.documentBytes / 4.5, objects: LIMITS.documentBytes / 16 };

export function hasMoreThan(most: number, signs: RegExp, text: string): boolean {
  for (let count = 0; count < most; count++) if (!signs.test(text)) return false;
  return true;
}

function firstFaultIn(text: string): { line: number; column: number } {
  let place = { line: 1, column: 1 };
  const onError = (_code: number, _offset: number, _length: number, line: number, column: number): never => {
    place = { line: line + 1, column: column + 1 };
    throw place;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Only a throw stops the reader.
  }
  return place;
}

/** A refusal names the line and column of the first fault. */
export function readJson(text: string, fault: Code): unknown {
  if (hasMoreThan(MOST.lists, /[[{]/g, text) || hasMoreThan(MOST.objects, /{/g, text))
    throw new Problem("refusal.too-large");
  try {
    return parseLean(text);
  } catch {
    throw new Problem(fault, firstFaultIn(text));
  }
}

function describe(issue: z.core.$ZodIssue | undefined): Message {
  if (issue?.code === "invalid_type")
    return message("badValue.type", { type: issue.expected === "tuple" ? "array" : issue.expected });
  if (issue?.code === "too_big") return message("badValue.too-big", { limit: Number(issue.maximum) });
  if (issue?.code === "too_small") return message("badValue.too-small", { limit: Number(issue.minimum) });
  const id = issue?.code === "custom" && issue.params?.twice;
  return id ? message("badValue.twice", { id }) : message("badValue.other");
}

/** A refusal names the first wrong value by its path. */
export function mustFit<Value>(schema: z.ZodType<Value>, json: unknown, fault: Code): Value {
  const parsed = schema.safeParse(json, FIRST_ISSUE);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Problem(fault, { path: issue?.path.join("."), detail: describe(issue) });
}
