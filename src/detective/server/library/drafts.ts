import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Clock } from "../../../live/clock.ts";
import { owned } from "../../../platform/http/who.ts";
import { encode, mustDecode, type Unreadable } from "../../../store/record-kind.ts";
import type { Head, Records } from "../../../store/records.ts";
import { DRAFT, type Draft, ORDER, PROGRESS } from "./records.ts";

export type OpenDraft = Draft & Pick<Head, "id" | "revision" | "changedAt">;
export type DraftCard = Pick<OpenDraft, "id" | "title" | "changedAt"> & { problem: Unreadable | null };
export type Writing = Pick<Draft, "texts" | "media" | "title">;

/** Authors' unfinished cases, and the orders that they answer. An author sees only their own. */
export class Drafts {
  readonly #records: Records;
  readonly #clock: Clock;

  constructor(records: Records, clock: Clock) {
    this.#records = records;
    this.#clock = clock;
  }

  async all(author: Account): Promise<DraftCard[]> {
    return (await this.#records.summaries(DRAFT, { owner: author.id }))
      .map(({ id, value, changedAt, problem }) => ({ id, title: value?.title ?? "", changedAt, problem }))
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  async get(author: Account, id: string): Promise<OpenDraft> {
    const row = owned(author, await this.#records.read(DRAFT, { id }));
    return { ...mustDecode(DRAFT, row), id, revision: row.revision, changedAt: row.changedAt };
  }

  /** If there is a draft with this id already, it is left as it is. */
  async create(author: Account, id: string, fresh: Writing & Partial<Draft>): Promise<string> {
    const { order = null, source = null } = fresh;
    const head = { owner: author.id, changedAt: this.#clock.now() };
    const outcome = await this.#records.insert(DRAFT, id, encode(DRAFT, { ...fresh, order, source }), head);
    if (outcome === "taken" || order === null) return id;
    const taking = { state: "in-work", author: { id: author.id, name: author.name }, draft: id } as const;
    if ((await this.#records.create(PROGRESS, order, taking)) === "created") return id;
    await this.#records.remove(DRAFT, id);
    throw new Refused(409, "order-taken");
  }

  /** Saves over the revision that was edited, and returns the new one. A repeat gets the first answer. */
  async save({ id, order, source }: OpenDraft, revision: number, writing: Writing): Promise<number> {
    const content = encode(DRAFT, { ...writing, order, source });
    const saved = await this.#records.save(DRAFT, { id, revision }, content, { changedAt: this.#clock.now() });
    if (saved === null) throw new Refused(409, "draft-changed");
    return saved;
  }

  /** Removes a draft that has become the named case, and delivers its order. */
  async deliver({ id, name }: Account, draft: OpenDraft, published: string): Promise<void> {
    const { order } = draft;
    if (order !== null && (await this.#records.head(ORDER, { id: order }))) {
      await this.#records.put(PROGRESS, order, { state: "delivered", author: { id, name }, case: published });
    }
    // What another window has saved since was not published, and stays a draft.
    await this.#records.remove(DRAFT, draft.id, draft.revision);
  }

  /** Removes a draft, readable or not. Its order goes back to the queue. */
  async discard(author: Account, id: string): Promise<void> {
    owned(author, await this.#records.head(DRAFT, { id }));
    for (const { id: order, value } of await this.#records.list(PROGRESS)) {
      if (value?.state === "in-work" && value.draft === id) await this.#records.remove(PROGRESS, order);
    }
    await this.#records.remove(DRAFT, id);
  }
}
