import { fingerprint } from "../../../text/fingerprint.ts";
import { parseMarkup } from "../../script/markup.ts";
import { own } from "../../script/own.ts";
import type { Core } from "../core.ts";
import type { SpokenLine } from "../dialog/backlog.ts";
import type { Dictionary } from "./i18n.ts";
import { PhraseIndex, type PhraseMatch } from "./phrases.ts";

interface Source {
  text: PhraseMatch | undefined;
  speaker: PhraseMatch | undefined;
}

/** A dictionary is replaced whenever it is added to, so an index cannot go stale. */
const indexes = new WeakMap<Dictionary, PhraseIndex>();
/** Translations can be alike where their keys are not, so a line keeps the key that was first found for it. */
const sources = new WeakMap<SpokenLine, Source>();

function matches({ i18n }: Core, text: string, page: number): PhraseMatch[] {
  return i18n
    .languages()
    .flatMap((lang) => {
      const dictionary = i18n.dictionary(lang) ?? {};
      const index = indexes.get(dictionary) ?? new PhraseIndex(dictionary);
      indexes.set(dictionary, index);
      return index.find(text, page);
    })
    .sort((one, other) => Number(one.parts.length > 1) - Number(other.parts.length > 1));
}

/** In the current language, with the values that it had. That may have more pages, or fewer. */
function reword({ i18n, wording, flags }: Core, { key, page, pages, count, values }: PhraseMatch): string {
  const written = i18n.lookup(key, Number(values.n ?? values.count ?? count)) ?? key;
  const now = parseMarkup(written, (name) => own(values, name) ?? own(wording.vars, name) ?? own(flags.values, name));
  const shown = now.slice(Math.min(page, now.length - 1), page === pages - 1 ? undefined : page + 1);
  return shown.map(({ text }) => text).join(" ");
}

function sourceOf(core: Core, { id, speaker, text }: SpokenLine): Source {
  const names = matches(core, speaker, 0).filter(({ parts }) => parts.length === 1);
  const speakers = [speaker, ...names.map(({ key }) => key), ...core.cast.keys()];
  // The id of a script's line holds a hash of its speaker and its key.
  const isCertain = ({ key }: PhraseMatch): boolean => speakers.some((who) => id.includes(fingerprint(who, "\n", key)));
  const found = matches(core, text, Number(id.slice(id.lastIndexOf(":") + 1)));
  const likely = found.filter(({ parts }) => parts.length === 1 || !/\.scene:/i.test(id));
  const asShown = (list: PhraseMatch[], shown: string): PhraseMatch | undefined =>
    list.find((match) => reword(core, match) === shown) ?? list[0];
  return { text: found.find(isCertain) ?? asShown(likely, text), speaker: asShown(names, speaker) };
}

function translateBacklog(core: Core): void {
  if (core.i18n.languages().length === 0) return;
  for (const line of core.backlog.lines) {
    const known = sources.get(line);
    const source = known?.text ? known : sourceOf(core, line);
    sources.set(line, source);
    if (source.text) line.text = reword(core, source.text);
    if (source.speaker) line.speaker = reword(core, source.speaker);
  }
}

/**
 * Keeps the backlog in the current language. Saves hold only the text that was shown, so each line is traced back to
 * its key through the dictionaries.
 */
export function keepBacklogTranslated(core: Core): void {
  const { backlog, events, i18n } = core;
  let last: unknown[] = [];
  events.on("change", () => {
    // A load replaces the list of lines, and a new line only adds to it.
    const now = [backlog.lines, i18n.lang(), i18n.dictionary(i18n.lang())];
    if (now.some((value, at) => value !== last[at])) translateBacklog(core);
    last = now;
  });
}
