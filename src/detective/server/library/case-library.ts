import { randomUUID } from "node:crypto";
import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Services } from "../../../platform/feature.ts";
import type { FileSource } from "../../../platform/http/send.ts";
import { found } from "../../../platform/http/who.ts";
import type { Undecoded, Unreadable } from "../../../store/record-kind.ts";
import type { Head, Records } from "../../../store/records.ts";
import type { Language } from "../../../text/language.ts";
import { message, Problem } from "../../../text/message.ts";
import type { Case } from "../../case/case.ts";
import { withEliminations } from "../../case/compile.ts";
import { pathKey } from "../../case/layout.ts";
import type { ShippedCase } from "../../case/library.ts";
import { mediaType } from "../../case/media.ts";
import { cachedTask } from "./cached-task.ts";
import { storeFolder } from "./contents.ts";
import { type CaseSummary, type Person, PUBLISHED, unreadable, type Version } from "./records.ts";
import * as tasks from "./tasks.ts";

const ELIMINATING_MS = 10_000;

/** A case as the library lists it. No other case ever has its `identity`; a shipped case's is its id. */
export interface CaseEntry extends Version, Partial<CaseSummary> {
  /** The id that is written in the case. Once the case is removed, another may take it. */
  id: string;
  /** The author's account; null for a shipped case. */
  owner: string | null;
  /** 0 if unknown. */
  changedAt: number;
  editions: CaseSummary["editions"];
  problem: Unreadable | null;
}

export interface CompiledCase {
  editions: Case[];
  texts: Record<string, string>;
  media: Record<string, FileSource>;
}

export interface Publication {
  draft: Head & Undecoded;
  id: string;
  /** The case gets `id` in place of the one that is written in it. */
  renames: boolean;
  /** The versions that the author knows of, and so may replace. */
  seen: (Version | null | undefined)[];
}

export function editionIn({ editions }: Pick<CompiledCase, "editions">, language: Language | undefined): Case {
  return found(editions.find((candidate) => candidate.language === language) ?? editions[0]);
}

export function mayReplace(account: Account, { owner }: CaseEntry): boolean {
  return owner !== null && (account.role === "owner" || account.id === owner);
}

/** A shipped case is looked after by all the authors. */
export function isAuthorOf(account: Account, entry: CaseEntry): boolean {
  return entry.owner === null ? account.role !== "host" : mayReplace(account, entry);
}

export function isSeen(entry: CaseEntry, draft: string, seen: Publication["seen"]): boolean {
  return (
    entry.draft?.id === draft || seen.some((it) => it?.identity === entry.identity && it.revision === entry.revision)
  );
}

/** How a version is told from the others. */
export function versionCard({ identity, revision, changedAt, editions, publisher, author, problem }: CaseEntry) {
  const titles = editions.map(({ language, title }) => ({ language, title }));
  return { identity, revision, changedAt, titles, by: (publisher ?? author)?.name ?? "", problem };
}

function changed(entry: CaseEntry): Refused {
  const { changedAt, by } = versionCard(entry);
  const when = changedAt
    ? `${new Date(changedAt).toISOString().slice(0, 16).replace("T", " ")} UTC`
    : message("caseVersion.undated");
  return new Refused(409, "case-changed", { id: entry.id, name: by || "?", when });
}

const keyOf = ({ identity, revision }: Version): string => `${identity} ${revision}`;

export const personOf = ({ id, name }: Account): Person => ({ id, name });

/** The shipped cases, and those that were published from the studio. */
export class CaseLibrary {
  readonly #services: Services;
  readonly #records: Records;
  readonly #shipped: Map<string, ShippedCase>;
  readonly #compile;
  readonly #eliminations;
  readonly #check;

  constructor(services: Services, shipped: ShippedCase[]) {
    this.#services = services;
    this.#records = services.store.records;
    this.#shipped = new Map(shipped.map((source) => [source.id, source]));
    this.#compile = cachedTask(services.work, tasks.compile, 4);
    this.#eliminations = cachedTask(services.work, tasks.eliminations, 64, { timeoutMs: ELIMINATING_MS });
    this.#check = cachedTask(services.work, tasks.check, 64, tasks.SOLVING);
  }

  /** It solves nothing, and reads only a case that has no summary yet. */
  async all(): Promise<CaseEntry[]> {
    const shipped: CaseEntry[] = [];
    for (const [id, source] of this.#shipped) {
      await source.preload(async (plain) => await this.#services.work.run(tasks.compileFolder, plain));
      shipped.push(await this.get(id));
    }
    const published = (await this.#stored({})).filter(({ id }) => !this.#shipped.has(id));
    return [...shipped, ...published.sort((a, b) => a.id.localeCompare(b.id))];
  }

  async find(id: string): Promise<CaseEntry | undefined> {
    const shipped = this.#shipped.get(id);
    if (!shipped) return (await this.#stored({ slug: id }))[0];
    return {
      id,
      identity: id,
      revision: 1,
      owner: null,
      changedAt: 0,
      editions: tasks.cardsOf(shipped.editions),
      problem: null,
    };
  }

  async get(id: string): Promise<CaseEntry> {
    return found(await this.find(id));
  }

  async byIdentity(identity: string): Promise<CaseEntry | undefined> {
    return this.#shipped.has(identity) ? this.find(identity) : (await this.#stored({ id: identity }))[0];
  }

  /** The case that the account has published this draft as, even if that version has been replaced since. */
  async madeFrom(account: Account, draft: string): Promise<CaseEntry | undefined> {
    const versions = [...(await this.#stored({})), ...(await this.#stored({ replaced: true }))];
    const made = versions.find((entry) => entry.draft?.id === draft && entry.publisher?.id === account.id);
    return made && this.byIdentity(made.identity);
  }

  /** The replaced versions that are kept, newest first. */
  versions({ identity }: CaseEntry): Promise<CaseEntry[]> {
    return this.#stored({ id: identity, replaced: true });
  }

  /** A case that is too slow to solve can still be played, with no eliminations. */
  async compiled(entry: CaseEntry): Promise<CompiledCase> {
    if (this.#shipped.has(entry.identity)) return this.#read(entry);
    const solving = this.#eliminations(keyOf(entry), () => this.source(entry));
    const [compiled, eliminations] = await Promise.all([
      this.#read(entry),
      solving.catch((error: unknown) => (error instanceof Problem ? {} : Promise.reject(error))),
    ]);
    return { ...compiled, editions: withEliminations(compiled.editions, eliminations) };
  }

  /** A check is remembered only while the server runs, so an upgrade leaves none stale. */
  checked(entry: CaseEntry) {
    const shipped = this.#shipped.get(entry.identity);
    return this.#check(keyOf(entry), async () => (shipped ? { plain: shipped.folder } : this.source(entry)));
  }

  /** A picture or a clip; with no path, the cover. */
  async file(entry: CaseEntry, path?: string): Promise<(FileSource & { type: string | undefined }) | undefined> {
    if (path === undefined && entry.cover?.hash) return { hash: entry.cover.hash, type: mediaType(entry.cover.name) };
    const compiled = await this.#read(entry);
    const key = pathKey(path ?? editionIn(compiled, undefined).cover);
    const file = compiled.media[key];
    return file && { ...file, type: mediaType(key) };
  }

  /** All of a version's files, for a task to open. */
  async source({ identity: id, revision, problem }: CaseEntry): Promise<tasks.Source> {
    if (problem) throw unreadable(problem);
    const shipped = this.#shipped.get(id);
    if (shipped) return { plain: await storeFolder(this.#services.store.files, shipped.folder) };
    const read = (replaced: boolean) => this.#records.read(PUBLISHED, { id, revision, replaced });
    return { published: found((await read(false)) ?? (await read(true))) };
  }

  /** Adds a case, or replaces a version that the author has seen. A repeat changes nothing. Returns the case's identity. */
  async publish(account: Account, publication: Publication): Promise<string> {
    const { draft, id, renames, seen } = publication;
    const old = await this.find(id);
    if (old && !mayReplace(account, old)) throw new Refused(409, "case-id-taken");
    if (old?.draft?.id === draft.id && old.draft.revision >= draft.revision) return old.identity;
    if (old && !isSeen(old, draft.id, seen)) throw changed(old);
    const by = { ...(await this.#signed(account, old)), draft: { id: draft.id, revision: draft.revision } };
    const content = await this.#services.work.run(tasks.encodeCase, {
      from: { draft },
      id: renames ? id : undefined,
      by,
    });
    const [identity, changedAt] = [old?.identity ?? randomUUID(), this.#services.clock.now()];
    const isWritten = old
      ? await this.#records.save(PUBLISHED, { id: identity, revision: old.revision }, content, { changedAt })
      : (await this.#records.insert(PUBLISHED, identity, content, { owner: account.id, slug: id, changedAt })) ===
        "created";
    // Somebody was quicker, so the question is asked again of what they wrote.
    return isWritten ? identity : this.publish(account, publication);
  }

  /** Puts a replaced version back over the one `seen`, which is kept in its turn. A repeat changes nothing. */
  async bringBack(account: Account, entry: CaseEntry, revision: number, seen: Version): Promise<void> {
    if (seen.identity !== entry.identity) throw changed(entry);
    const from = await this.source(found((await this.versions(entry)).find((kept) => kept.revision === revision)));
    const content = await this.#services.work.run(tasks.encodeCase, { from, by: await this.#signed(account, entry) });
    const over = { id: entry.identity, revision: seen.revision };
    const saved = await this.#records.save(PUBLISHED, over, content, { changedAt: this.#services.clock.now() });
    if (saved === null) throw changed(await this.get(entry.id));
  }

  async remove({ identity }: CaseEntry): Promise<void> {
    await this.#records.remove(PUBLISHED, identity);
  }

  async #read(entry: CaseEntry): Promise<CompiledCase> {
    const shipped = this.#shipped.get(entry.identity);
    if (shipped) return { ...shipped.folder, editions: shipped.editions };
    return this.#compile(keyOf(entry), () => this.source(entry));
  }

  /** A case stays its first author's, whoever replaces it. */
  async #signed(account: Account, old: CaseEntry | undefined): Promise<{ author: Person; publisher: Person }> {
    const author = old?.owner && (await this.#services.access.accounts.byId(old.owner));
    return { author: personOf(author || account), publisher: personOf(account) };
  }

  async #stored(filter: Parameters<Records["summaries"]>[1]): Promise<CaseEntry[]> {
    const damaged = { value: undefined, problem: "damaged" } as const;
    const rows = await this.#records.summaries(PUBLISHED, filter, (row) =>
      this.#services.work.run(tasks.summarizeCase, row, tasks.SOLVING).catch(() => damaged),
    );
    return rows.map(({ id, slug, value, ...head }) => ({
      editions: [],
      ...value,
      ...head,
      id: slug ?? id,
      identity: id,
    }));
  }
}
