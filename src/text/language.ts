import { LANGUAGES } from "./catalogues.ts";

export { LANGUAGES };

/** The name of a folder of catalogues, such as `ru`. */
export type Language = string;

let current: Language = "en";

/** The language of the page. A server has none of its own, and names the language in each call. */
export function currentLanguage(): Language {
  return current;
}

export function speak(language: Language): void {
  current = language;
}

/** The first of the tags, such as `en-GB`, that Storyhall speaks. */
export function findLanguage(...tags: (string | null | undefined)[]): Language | undefined {
  const names = tags.flatMap((tag) => (tag ? [tag, ...tag.split(/[-_]/, 1)] : []));
  const known = names.map((name) => LANGUAGES.find((it) => it.toLowerCase() === name.trim().toLowerCase()));
  return known.find(Boolean);
}

/** As its own speakers call it. */
export function nameOfLanguage(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
