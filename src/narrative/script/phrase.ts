import type { Language } from "../../text/language.ts";

export type Phrase = { en: string; ru: string } & Record<Language, string>;

export function phrase(en: string, ru: string): Phrase {
  return { en, ru };
}

/** The interface is Russian for Russian, and English for every other language of a story. */
export function inLanguage(words: Phrase, lang: string): string {
  return lang.startsWith("ru") ? words.ru : words.en;
}
