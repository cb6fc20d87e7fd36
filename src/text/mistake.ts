import type { Language } from "./language.ts";

/** A fault that the user can put right. The command line prints its message alone, with no stack trace. */
export class Mistake extends Error {
  readonly #words: Record<Language, string>;

  /** One that can reach a page gives its words in both languages. */
  constructor(words: string | Record<Language, string>, options?: ErrorOptions) {
    super(typeof words === "string" ? words : words.en, options);
    this.#words = typeof words === "string" ? { ru: words, en: words } : words;
  }

  say(language: Language): string {
    return this.#words[language] ?? this.message;
  }
}
