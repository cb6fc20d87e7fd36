import { parseMarkup } from "../../script/markup.ts";
import { type Dictionary, DOTTED_KEY } from "./i18n.ts";

/** A page of a dictionary's key or of its translation. */
interface Phrase {
  key: string;
  page: number;
  pages: number;
  /** A number that calls for this plural form, should the page itself show none. */
  count: number;
  /** Its text, with the name of a placeholder at each odd place. */
  parts: string[];
}

export type PhraseMatch = Phrase & { values: Record<string, string> };

const GAP = "\0";
const COUNTS = [1, 2, 5];

function phrasesOf(key: string, written: string, form = 0): Phrase[] {
  const pages = parseMarkup(written, (name) => GAP + name + GAP);
  const count = COUNTS[form] ?? 5;
  return pages.map(({ text }, page) => ({ key, page, pages: pages.length, count, parts: text.split(GAP) }));
}

/** What each placeholder must have held for `parts` to read as `text`. */
function valuesIn(text: string, parts: string[]): Record<string, string> | undefined {
  const [first = ""] = parts;
  if (!text.startsWith(first)) return undefined;
  const values: [string, string][] = [];
  let from = first.length;
  for (let at = 1; at < parts.length; at += 2) {
    const [name = "", after = ""] = parts.slice(at);
    const end = at + 2 === parts.length ? text.length - after.length : text.indexOf(after, from);
    if (end < from || !text.startsWith(after, end)) return undefined;
    values.push([name, text.slice(from, end)]);
    from = end + after.length;
  }
  return Object.fromEntries(values);
}

const fixedText = ({ parts }: Phrase): string => parts.filter((_, at) => at % 2 === 0).join("");

/** A dictionary read backwards: from the text that a player saw to the keys that may have given it. */
export class PhraseIndex {
  readonly #fixed = new Map<string, Phrase[]>();
  readonly #templates: Phrase[];

  constructor(dictionary: Dictionary) {
    const phrases = Object.entries(dictionary).flatMap(([key, entry]) => [
      ...(DOTTED_KEY.test(key) ? [] : phrasesOf(key, key)),
      ...[entry].flat().flatMap((written, form) => phrasesOf(key, written, form)),
    ]);
    for (const phrase of phrases) {
      const [text, gap] = phrase.parts;
      if (text && gap === undefined) this.#fixed.set(text, [...(this.#fixed.get(text) ?? []), phrase]);
    }
    // One with no words of its own would match anything.
    this.#templates = phrases
      .filter((phrase) => phrase.parts.length > 1 && /\p{L}/u.test(fixedText(phrase)))
      .sort((one, other) => fixedText(other).length - fixedText(one).length);
  }

  /** The closest matches come first. */
  find(text: string, page: number): PhraseMatch[] {
    return [...(this.#fixed.get(text) ?? []), ...this.#templates].flatMap((phrase) => {
      const values = phrase.page === page && valuesIn(text, phrase.parts);
      return values ? { ...phrase, values } : [];
    });
  }
}
