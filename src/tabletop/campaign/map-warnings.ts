import type { Language } from "../../text/language.ts";
import { translator } from "../../text/translator.ts";
import type { MapWarning } from "./uvtt.ts";

const t = translator("mapWarnings");

export function describeWarning({ code, count }: MapWarning, language: Language): string {
  return t(code, { number: count }, language);
}
