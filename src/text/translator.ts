import type { Language } from "./language.ts";
import { type Code, say, type Values } from "./message.ts";

type SectionOf<Name> = Name extends `${infer Section}.${string}` ? Section : never;
type KeyOf<Name, Section extends string> = Name extends `${Section}.${infer Key}` ? Key : never;

export type KeyIn<Section extends string> = KeyOf<Code, Section>;

/** Words the codes of one section by their short names. A page is sent the sections that its code names. */
export function translator<Section extends SectionOf<Code>>(
  section: Section,
): (key: KeyIn<Section>, values?: Values, language?: Language) => string {
  return (key, values, language) => say({ code: `${section}.${key}` as Code, values }, language);
}
