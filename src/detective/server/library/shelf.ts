import { randomUUID } from "node:crypto";
import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import { found } from "../../../platform/http/who.ts";
import { type Decoded, decode, encode, mustDecode, type Undecoded } from "../../../store/record-kind.ts";
import type { Head } from "../../../store/records.ts";
import type { Store } from "../../../store/store.ts";
import type { Language } from "../../../text/language.ts";
import type { Case } from "../../case/case.ts";
import type { CheckedCase } from "../../case/check/check.ts";
import type { CaseFolder } from "../../case/folder.ts";
import { pathKey } from "../../case/layout.ts";
import type { LibraryCase } from "../../case/library.ts";
import { isVoiced } from "../../case/media.ts";
import { defaultSettings } from "../../rules/settings.ts";
import type { Checker } from "./checker.ts";
import { type Contents, loadFolder, outlineOf } from "./contents.ts";
import { type CaseSummary, PUBLISHED, type Published, unreadable } from "./records.ts";

export interface CaseHead {
  /** The id that is written in the case. Once the case is removed, another may take it. */
  id: string;
  /** No other case ever has it. A shipped case's is its id. */
  identity: string;
  revision: number;
}

export interface Shelved extends CaseHead {
  /** Null for a shipped case. */
  author: Published["author"] | null;
  editions: Case[];
  checked(): Promise<CheckedCase>;
  file(path: string): Promise<Uint8Array | undefined>;
  folder(): Promise<CaseFolder>;
}

export function editionIn({ editions }: Pick<Shelved, "editions">, language: Language | undefined): Case {
  const edition = editions.find((candidate) => candidate.language === language) ?? editions[0];
  if (!edition) throw new Refused(404, "not-found");
  return edition;
}

export function mayReplace(account: Account, { author }: { author: { id: string } | null }): boolean {
  return author !== null && (account.role === "owner" || account.id === author.id);
}

function headOf({ id, slug, revision }: Head): CaseHead {
  return { id: slug ?? id, identity: id, revision };
}

function summaryOf({ author, editions }: Pick<Shelved, "author" | "editions">): CaseSummary {
  const cards = editions.map((edition) => {
    const { language, title, tagline, difficulty } = edition;
    return { language, title, tagline, difficulty, settings: defaultSettings(edition), voiced: isVoiced(edition) };
  });
  return { author, editions: cards };
}

/** The library: the shipped cases, and those that were published from the studio. */
export class Shelf {
  readonly #store: Store;
  readonly #checker: Checker;
  readonly #shipped: Shelved[];
  readonly #checks = new Map<string, { revision: number; checked: Promise<CheckedCase> }>();

  constructor(store: Store, checker: Checker, shipped: LibraryCase[]) {
    this.#store = store;
    this.#checker = checker;
    this.#shipped = shipped.map((source) => ({
      id: source.id,
      identity: source.id,
      revision: 1,
      author: null,
      get editions() {
        return source.editions;
      },
      checked: () => this.#check(source.id, 1, () => source.folder),
      file: async (path) => source.folder.get(path),
      folder: async () => source.folder,
    }));
  }

  async ids(): Promise<string[]> {
    const stored = (await this.#store.records.heads(PUBLISHED, {})).map(headOf);
    return [...this.#shipped, ...stored].map(({ id }) => id);
  }

  /** Every case, from its stored summary. */
  async cards(): Promise<(CaseHead & Decoded<CaseSummary>)[]> {
    const stored = await this.#store.records.summaries(PUBLISHED, {}, (row) => this.#summarize(row));
    const shipped = this.#shipped.map((shelved) => {
      return { id: shelved.id, identity: shelved.id, revision: 1, value: summaryOf(shelved), problem: null };
    });
    const published = stored.map((listed) => ({ ...listed, ...headOf(listed) }));
    return [...shipped, ...published.filter(({ id }) => !this.#isShipped(id)).sort((a, b) => a.id.localeCompare(b.id))];
  }

  /** Every case that opens. */
  async all(): Promise<Shelved[]> {
    const opened = await Promise.allSettled((await this.cards()).map(({ id }) => this.get(id)));
    return opened.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
  }

  async find(id: string): Promise<Shelved | undefined> {
    const row = this.#isShipped(id) ? undefined : await this.#store.records.read(PUBLISHED, { slug: id });
    return row ? this.#open(row, mustDecode(PUBLISHED, row)) : this.#shipped.find((candidate) => candidate.id === id);
  }

  async get(id: string): Promise<Shelved> {
    return found(await this.find(id));
  }

  /** Adds a case, or replaces the one that has its id. Given `seen`, it replaces nothing but that version. */
  async publish(
    account: Account,
    id: string,
    { texts, media }: Contents,
    editions: Case[],
    { seen, changedAt = 0 }: { seen?: Omit<CaseHead, "id"> | null; changedAt?: number } = {},
  ): Promise<void> {
    const { records } = this.#store;
    const by = (author: Published["author"]) =>
      encode(PUBLISHED, { texts, media, author }, summaryOf({ author, editions }));
    if (this.#isShipped(id)) throw new Refused(409, "case-id-taken");
    const fresh = by({ id: account.id, name: account.name });
    const head = { owner: account.id, slug: id, changedAt };
    if ((await records.insert(PUBLISHED, randomUUID(), fresh, head)) === "created") return;
    const old = found(await records.read(PUBLISHED, { slug: id }));
    if (!mayReplace(account, { author: { id: old.owner } })) throw new Refused(409, "case-id-taken");
    const revision = seen === undefined ? old.revision : seen?.identity === old.id ? seen.revision : 0;
    const next = by(mustDecode(PUBLISHED, old).author);
    if (!(await records.save(PUBLISHED, { id: old.id, revision }, next, { changedAt }))) {
      throw new Refused(409, "record-changed");
    }
  }

  /** The replaced versions that are kept, newest first. */
  async versions(account: Account, id: string): Promise<(Head & Decoded<CaseSummary>)[]> {
    const { id: identity } = await this.#own(account, id);
    return this.#store.records.summaries(PUBLISHED, { id: identity, replaced: true }, (row) => this.#summarize(row));
  }

  /** Puts a replaced version back, over the revision `seen`. */
  async bringBack(account: Account, id: string, seen: number, revision: number, now: number): Promise<void> {
    const { records } = this.#store;
    const { id: identity } = await this.#own(account, id);
    const { problem } = found((await this.versions(account, id)).find((kept) => kept.revision === revision));
    if (problem) throw unreadable(problem);
    if (!(await records.bringBack(PUBLISHED, { id: identity, revision: seen }, revision, now))) {
      throw new Refused(409, "record-changed");
    }
  }

  async withdraw(account: Account, id: string): Promise<void> {
    const { id: identity } = await this.#own(account, id);
    await this.#store.records.remove(PUBLISHED, identity);
    this.#checks.delete(identity);
  }

  /** A published case that the account may change, readable or not. */
  async #own(account: Account, slug: string): Promise<Head> {
    const head = this.#isShipped(slug) ? null : found(await this.#store.records.head(PUBLISHED, { slug }));
    if (!head || !mayReplace(account, { author: { id: head.owner } })) throw new Refused(403, "forbidden");
    return head;
  }

  async #summarize(row: Head & Undecoded): Promise<Decoded<CaseSummary>> {
    const { value, problem } = decode(PUBLISHED, row);
    const shelved = value && (await this.#open(row, value).catch(() => undefined));
    return shelved ? { value: summaryOf(shelved), problem } : { value: undefined, problem: problem ?? "damaged" };
  }

  #isShipped(id: string): boolean {
    return this.#shipped.some((candidate) => candidate.id === id);
  }

  #check(id: string, revision: number, folder: () => CaseFolder): Promise<CheckedCase> {
    const known = this.#checks.get(id);
    if (known?.revision === revision) return known.checked;
    const checked = this.#checker.check(folder());
    this.#checks.set(id, { revision, checked });
    checked.catch(() => this.#checks.delete(id));
    return checked;
  }

  async #open(head: Head, stored: Published): Promise<Shelved> {
    const { files } = this.#store;
    const checked = await this.#check(head.id, head.revision, () => outlineOf(stored));
    return {
      ...headOf(head),
      author: stored.author,
      editions: checked.editions,
      checked: async () => checked,
      async file(path) {
        const hash = stored.media[pathKey(path)]?.hash;
        return hash === undefined ? undefined : files.read(hash);
      },
      folder: () => loadFolder(files, stored),
    };
  }
}
