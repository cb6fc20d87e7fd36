import pLimit from "p-limit";
import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Services } from "../../../platform/feature.ts";
import { found, owned } from "../../../platform/http/who.ts";
import type { Encoded, Undecoded } from "../../../store/record-kind.ts";
import type { Head, Records } from "../../../store/records.ts";
import { freshId } from "../../case/starter.ts";
import { cachedTask } from "./cached-task.ts";
import { type CaseEntry, type CaseLibrary, mayReplace } from "./case-library.ts";
import { badPath, type Contents } from "./contents.ts";
import type { Orders } from "./orders.ts";
import { DRAFT, type DraftSummary, ORDER, unreadable, type Version } from "./records.ts";
import * as tasks from "./tasks.ts";

/** A draft with its JSON still as text, since only a worker thread may parse it. */
export type StoredDraft = Head & Undecoded & DraftSummary;

const keyOf = ({ id, revision, changedAt }: Head): string => `${id} ${revision} ${changedAt}`;

/** Authors' unfinished cases. An author sees only their own. */
export class Drafts {
  readonly #services: Services;
  readonly #records: Records;
  readonly #library: CaseLibrary;
  readonly #orders: Orders;
  readonly #check;
  readonly #teachings;
  /** Edit pressed in two tabs at once must lead to one draft. */
  readonly #inTurn = pLimit(1);

  constructor(services: Services, library: CaseLibrary, orders: Orders) {
    this.#services = services;
    this.#records = services.store.records;
    this.#library = library;
    this.#orders = orders;
    this.#check = cachedTask(services.work, tasks.checkDraft, 4, tasks.SOLVING);
    this.#teachings = cachedTask(services.work, tasks.teachings, 4, tasks.SOLVING);
  }

  /** The latest first. */
  async list(filter: { owner: string; id?: string }) {
    const listed = await this.#records.summaries(DRAFT, filter, (row) =>
      this.#services.work.run(tasks.summarizeDraft, row),
    );
    return listed.sort((a, b) => b.changedAt - a.changedAt);
  }

  async about(author: Account, id: string): Promise<DraftSummary> {
    const { value, problem } = found((await this.list({ owner: author.id, id }))[0]);
    if (problem) throw unreadable(problem);
    return value;
  }

  async get(author: Account, id: string): Promise<StoredDraft> {
    return { ...(await this.about(author, id)), ...found(await this.#records.read(DRAFT, { id })) };
  }

  check(draft: StoredDraft) {
    return this.#check(keyOf(draft), async () => draft);
  }

  teachings(draft: StoredDraft) {
    return this.#teachings(keyOf(draft), async () => draft);
  }

  /** With `again`, the author may move their order here from another draft. */
  async start(
    author: Account,
    id: string,
    plain: Contents,
    title: string,
    order: string | null,
    again = false,
  ): Promise<string> {
    const about = { title, order, source: null };
    if (order !== null) found(await this.#records.head(ORDER, { id: order }));
    const isNew = await this.#insert(
      author,
      id,
      await this.#services.work.run(tasks.encodeDraft, { from: { plain }, about }),
    );
    try {
      if (order !== null) await this.#orders.take(author, order, id, again);
    } catch (error) {
      if (isNew) await this.#records.remove(DRAFT, id);
      throw error;
    }
    return id;
  }

  /** The author's open draft of a case that they may replace, or else a new draft. */
  edit(author: Account, id: string, entry: CaseEntry): Promise<string> {
    return this.#inTurn(async () => {
      const drafts = mayReplace(author, entry) ? await this.list({ owner: author.id }) : [];
      const open = drafts.find(({ value, problem }) => !problem && value.source?.identity === entry.identity);
      return open?.id ?? this.copy(author, id, entry);
    });
  }

  /** A copy of someone else's case gets an id of its own, so that it can stand beside the original. */
  async copy(author: Account, id: string, entry: CaseEntry): Promise<string> {
    const { identity, revision, editions } = entry;
    const source = mayReplace(author, entry) ? { identity, revision } : null;
    const about = { title: editions[0]?.title ?? "", order: null, source };
    const input = { from: await this.#library.source(entry), about, ...(!source && { id: freshId(entry.id) }) };
    await this.#insert(author, id, await this.#services.work.run(tasks.encodeDraft, input));
    return id;
  }

  async receive(author: Account, id: string, sent: tasks.SentDraft): Promise<string> {
    await this.#insert(author, id, await this.#withItsMedia(sent));
    return id;
  }

  /** Saves the request body at `path` over the revision that it names, and returns the new one. A repeat gets the first answer. */
  async save(author: Account, id: string, path: string): Promise<number> {
    const { work, clock } = this.#services;
    const { revision, ...sent } = await work.run(tasks.parseSave, { path, ...(await this.about(author, id)) });
    const saved = await this.#records.save(DRAFT, { id, revision }, await this.#withItsMedia(sent), {
      changedAt: clock.now(),
    });
    if (saved === null) throw new Refused(409, "draft-changed");
    return saved;
  }

  /** Moves a draft to the library, and returns the case's id. A repeat gets the first answer. */
  async publish(
    author: Account,
    id: string,
    wanted: { id?: string | undefined; replace?: Version | undefined },
  ): Promise<string> {
    const row = await this.#records.read(DRAFT, { id, owner: author.id });
    const [listed] = await this.list({ id, owner: author.id });
    if (!row || !listed) return found(await this.#library.madeFrom(author, id)).id;
    if (listed.problem) throw unreadable(listed.problem);
    const draft = { ...listed.value, ...row };
    const { check, id: written } = await this.check(draft);
    if (!check.ok || !written) throw new Refused(422, "case-not-ready");
    const slug = wanted.id ?? written;
    const seen = [draft.source, wanted.replace];
    const identity = await this.#library.publish(author, { draft, id: slug, renames: slug !== written, seen });
    if (draft.order !== null) await this.#orders.deliver(author, draft.order, id, identity);
    // What another window has saved since was not published, and stays a draft.
    await this.#records.remove(DRAFT, id, draft.revision);
    return slug;
  }

  /** Removes a draft, readable or not. */
  async discard(author: Account, id: string): Promise<void> {
    await this.#records.remove(DRAFT, owned(author, await this.#records.head(DRAFT, { id })).id);
  }

  /** False if there is a draft with this id already, which is left as it is. */
  async #insert(author: Account, id: string, content: Encoded): Promise<boolean> {
    const head = { owner: author.id, changedAt: this.#services.clock.now() };
    return (await this.#records.insert(DRAFT, id, content, head)) === "created";
  }

  async #withItsMedia({ content, media }: tasks.SentDraft): Promise<Encoded> {
    for (const [path, { hash }] of Object.entries(media)) {
      if (!(await this.#services.store.files.has(hash))) throw badPath(path);
    }
    return content;
  }
}
