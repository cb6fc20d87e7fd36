import { hasMarkup, type Page, parseMarkup } from "../../script/markup.ts";
import { own } from "../../script/own.ts";
import type { Flags } from "../flags.ts";
import { DOTTED_KEY, type I18n } from "./i18n.ts";

/** Turns what a writer wrote into what a player reads: translation, then placeholders and markup. */
export class Wording {
  vars: Record<string, unknown> = {};
  readonly translated = new Set<string>();
  readonly missing = new Set<string>();
  readonly #i18n: I18n;
  readonly #flags: Flags;

  constructor(i18n: I18n, flags: Flags) {
    this.#i18n = i18n;
    this.#flags = flags;
  }

  readonly #fill = (name: string): unknown => own(this.vars, name) ?? own(this.#flags.values, name);

  translate(written: string): string {
    const found = this.#i18n.lookup(written, Number(this.#fill("n") ?? this.#fill("count") ?? 1));
    if (found === undefined) {
      if (DOTTED_KEY.test(written)) this.missing.add(written);
      return written;
    }
    this.translated.add(written);
    this.missing.delete(written);
    return found;
  }

  pages(written: string): Page[] {
    return parseMarkup(this.translate(written), this.#fill);
  }

  plain(written: string): string {
    const text = this.translate(written);
    const pages = hasMarkup(text) ? parseMarkup(text, this.#fill) : undefined;
    return pages?.map((page) => page.text).join(" ") ?? text;
  }
}
