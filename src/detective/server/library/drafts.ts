import { isDeepStrictEqual } from "node:util";
import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Clock } from "../../../live/clock.ts";
import type { Records } from "../../../store/records.ts";
import { DRAFT, type Draft, ORDER, PROGRESS } from "./records.ts";

export interface OpenDraft extends Draft {
  id: string;
  revision: number;
}

export type Writing = Pick<Draft, "texts" | "media" | "title">;

function keyOf(author: Account, { id, revision }: Pick<OpenDraft, "id" | "revision">): string {
  return `${author.id}/${id}/${revision}`;
}

/** Authors' unfinished cases, and the orders that they answer. An author sees only their own. */
export class Drafts {
  readonly #records: Records;
  readonly #clock: Clock;

  constructor(records: Records, clock: Clock) {
    this.#records = records;
    this.#clock = clock;
  }

  async all(author: Account): Promise<OpenDraft[]> {
    const newest = new Map((await this.#revisions(`${author.id}/`)).map((draft) => [draft.id, draft]));
    return [...newest.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  async get(author: Account, id: string): Promise<OpenDraft> {
    const draft = (await this.#revisions(`${author.id}/${id}/`)).at(-1);
    if (!draft) throw new Refused(404, "not-found");
    return draft;
  }

  /** If there is a draft with this id already, it is left as it is. */
  async create(author: Account, id: string, writing: Writing, order: string | null = null): Promise<string> {
    if ((await this.#revisions(`${author.id}/${id}/`)).length > 0) return id;
    const key = keyOf(author, { id, revision: 1 });
    await this.#records.put(DRAFT, key, { ...writing, order, changedAt: this.#clock.now() });
    const taking = { state: "in-work", author: { id: author.id, name: author.name }, draft: id } as const;
    if (order === null || (await this.#records.create(PROGRESS, order, taking)) === "created") return id;
    await this.#records.remove(DRAFT, key);
    throw new Refused(409, "order-taken");
  }

  /** Saves over the revision `base`, and returns the new one. A repeat gets the first answer. */
  async save(author: Account, id: string, base: number, writing: Writing): Promise<number> {
    const { order, revision: stored } = await this.get(author, id);
    if (stored === base) {
      const draft = { ...writing, order, changedAt: this.#clock.now() };
      await this.#records.create(DRAFT, keyOf(author, { id, revision: base + 1 }), draft);
    }
    const revisions = await this.#revisions(`${author.id}/${id}/`);
    const newest = revisions.pop();
    for (const old of revisions) await this.#records.remove(DRAFT, keyOf(author, old));
    if (newest && isDeepStrictEqual([newest.texts, newest.media], [writing.texts, writing.media])) {
      return newest.revision;
    }
    throw new Refused(409, "draft-changed");
  }

  /** Removes a draft. Its order is delivered as the named case, or else goes back to the queue. */
  async finish(author: Account, draft: OpenDraft, published: string | null): Promise<void> {
    const { order } = draft;
    if (order !== null && published !== null && (await this.#records.get(ORDER, order))) {
      const { id, name } = author;
      await this.#records.put(PROGRESS, order, { state: "delivered", author: { id, name }, case: published });
    } else if (order !== null && (await this.#records.get(PROGRESS, order))?.state === "in-work") {
      await this.#records.remove(PROGRESS, order);
    }
    // What another window has saved since was not published, and stays a draft.
    for (const old of await this.#revisions(`${author.id}/${draft.id}/`)) {
      if (old.revision <= draft.revision) await this.#records.remove(DRAFT, keyOf(author, old));
    }
  }

  async #revisions(prefix: string): Promise<OpenDraft[]> {
    const drafts = (await this.#records.list(DRAFT, prefix)).map(({ id: key, value }) => {
      const [, id = "", revision] = key.split("/");
      return { ...value, id, revision: Number(revision) };
    });
    return drafts.sort((a, b) => a.revision - b.revision);
  }
}
