import type { Language } from "../../text/language.ts";
import { Mistake } from "../../text/mistake.ts";
import { translator } from "../../text/translator.ts";

const t = translator("badFile");

export type FileFault = Parameters<typeof t>[0];

type Values = Record<string, string | number | undefined>;

/** Why a user's file is refused. Values that hold words of their own are given for each language. */
export function badFile(fault: FileFault, values: Values | ((language: Language) => Values) = {}): Mistake {
  const say = (lng: Language): string => t(fault, typeof values === "function" ? values(lng) : values, lng);
  return new Mistake({ ru: say("ru"), en: say("en") });
}

export function mustWeigh(name: string, bytes: number, most: number): void {
  if (bytes > most) throw badFile("too-heavy", { name, limit: most / 2 ** 20 });
}
