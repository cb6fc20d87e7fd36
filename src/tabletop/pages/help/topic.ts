import type { Language } from "../../../text/language.ts";

type Words = Record<Language, string>;

/** A paragraph, a subheading, or a list. Text in «…» or “…” names a control, and is set in bold. */
export type Block = Words | { heading: Words } | { list: Words[] };

export interface Topic {
  title: Words;
  blocks: Block[];
}

export function say(ru: string, en: string): Words {
  return { ru, en };
}
