import { z } from "zod";
import { messageOf } from "../../text/errors.ts";
import type { Language } from "../../text/language.ts";
import { badFile, type FileFault } from "./bad-file.ts";

export function readJson(text: string, fault: FileFault): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badFile(fault, { detail: messageOf(error) });
  }
}

/** A refusal names the first wrong value by its path. */
export function mustFit<Value>(schema: z.ZodType<Value>, json: unknown, fault: FileFault): Value {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const errors = { en: parsed.error, ru: schema.safeParse(json, { error: z.locales.ru().localeError }).error };
  throw badFile(fault, (language: Language) => {
    const issue = errors[language]?.issues[0];
    return { path: issue?.path.join("."), detail: issue?.message };
  });
}
