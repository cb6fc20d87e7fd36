import { own } from "../../script/own.ts";

export type Dictionary = Record<string, string | string[]>;

export const DOTTED_KEY = /^[\p{L}_][\p{L}\d_-]*(?:\.[\p{L}\d_-]+)+$/u;

/** Translators' tools leave an empty text for a line not yet done. Only a dotted key can stand for nothing. */
export function entryIn(dictionary: Dictionary | undefined, key: string): string | string[] | undefined {
  const entry = own(dictionary, key);
  return entry?.length === 0 && (entry !== "" || !DOTTED_KEY.test(key)) ? undefined : entry;
}

const FORMS = ["zero", "one", "two", "few", "many", "other"] as const;

function pluralRules(lang: string): Intl.PluralRules {
  try {
    return new Intl.PluralRules([lang, "en"]);
  } catch {
    // A story may call its language anything, and `Intl` takes only a well-formed tag.
    return new Intl.PluralRules("en");
  }
}

/** A list holds the forms that its language has, in the order of `FORMS`. Two forms are always singular and plural. */
function pluralForm(list: string[], lang: string, count: number): string | undefined {
  const rules = pluralRules(lang);
  const form = rules.select(count);
  if (list.length === 2) return list[form === "one" || count === 1 ? 0 : 1];
  const forms = FORMS.filter((name) => rules.resolvedOptions().pluralCategories.includes(name));
  // Slavic lists usually leave out the form for fractions, which is nearest to that for 2.
  const lacksForm = list.length < forms.length && !Number.isInteger(count);
  return list[forms.indexOf(lacksForm ? rules.select(2) : form)] ?? list.at(-1);
}

export class I18n {
  readonly #dictionaries = new Map<string, Dictionary>();
  readonly #onChange: (chosen?: string) => void;
  #lang: string;
  #fallback = "ru";
  #source: string | undefined;

  constructor(lang: string, onChange: (chosen?: string) => void) {
    this.#lang = lang;
    this.#onChange = onChange;
  }

  /** Adds to what the language already has. */
  add(lang: string, dictionary: Dictionary): void {
    this.#dictionaries.set(lang, { ...this.#dictionaries.get(lang), ...dictionary });
    this.#onChange();
  }

  lang(next?: string): string {
    if (next !== undefined && next !== this.#lang) {
      this.#lang = next;
      this.#onChange(next);
    }
    return this.#lang;
  }

  fallback(next?: string): string {
    this.#fallback = next ?? this.#fallback;
    if (next !== undefined) this.#onChange(next);
    return this.#fallback;
  }

  /** The language that scripts are written in. While it is current, their plain text is not looked up in others. */
  source(next?: string): string | undefined {
    this.#source = next ?? this.#source;
    return this.#source;
  }

  languages(): string[] {
    return [...this.#dictionaries.keys()];
  }

  dictionary(lang: string): Readonly<Dictionary> | undefined {
    return this.#dictionaries.get(lang);
  }

  /** Tries the current language, the fallback, then the rest. `count` picks among plural forms. */
  lookup(key: string, count = 1): string | undefined {
    if (this.#dictionaries.size === 0) return undefined;
    for (const lang of [this.#lang, this.#fallback, ...this.#dictionaries.keys()]) {
      const entry = entryIn(this.#dictionaries.get(lang), key);
      if (typeof entry === "string") return entry;
      if (entry) return pluralForm(entry, lang, count);
      if (lang === this.#source && !DOTTED_KEY.test(key)) return undefined;
    }
    return undefined;
  }

  t(key: string, params: Record<string, unknown> = {}): string {
    const text = this.lookup(key, Number(params.n ?? params.count ?? 1)) ?? key;
    return text.replace(/\{([^{}\s]+)\}/g, (whole, name: string) => String(own(params, name) ?? whole));
  }
}
