import { z } from "zod";
import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Services } from "../../../platform/feature.ts";
import { decode, encode } from "../../../store/record-kind.ts";
import type { Head, Records } from "../../../store/records.ts";
import { personOf } from "./case-library.ts";
import { DRAFT, ORDER, type Order, order, PROGRESS, type Progress, PUBLISHED, problem, progress } from "./records.ts";

const OPEN = { state: "ordered" } as const;

export const orderCard = order.extend({
  id: z.string(),
  theme: z.string(),
  progress: z.union([z.object({ state: z.literal(OPEN.state) }), progress]),
  problem,
});
export type OrderCard = z.output<typeof orderCard>;
type OrderState = OrderCard["progress"];

const UNREAD: Order = {
  theme: "",
  setting: "",
  difficulty: "easy",
  date: "",
  host: { id: "", name: "" },
  orderedAt: 0,
};
const QUEUE = ["ordered", "in-work", "delivered"];

function inQueueOrder(a: OrderCard, b: OrderCard): number {
  const due = ({ date }: Order): string => date || "9999";
  const byState = QUEUE.indexOf(a.progress.state) - QUEUE.indexOf(b.progress.state);
  return byState || due(a).localeCompare(due(b)) || a.orderedAt - b.orderedAt;
}

const isWith = (state: OrderState, draft: string): boolean => state.state === "in-work" && state.draft === draft;

/** Orders for cases. An order's state is worked out each time from its draft, its author and its case. */
export class Orders {
  readonly #services: Services;
  readonly #records: Records;

  constructor(services: Services) {
    this.#services = services;
    this.#records = services.store.records;
  }

  /** A host's own orders, or the authors' whole queue. */
  async all(account: Account): Promise<OrderCard[]> {
    const cards: OrderCard[] = [];
    for (const { id, owner, value = UNREAD, problem } of await this.#records.list(ORDER)) {
      if (account.role === "host" && owner !== account.id) continue;
      cards.push({ id, ...value, problem, progress: (await this.#progress(id)).state });
    }
    return cards.sort(inQueueOrder);
  }

  /** What the draft was ordered to be, unless the order has been called off or has gone to another draft. */
  async wishFor(id: string | null, draft: string): Promise<Order | null> {
    const row = id !== null && (await this.#records.read(ORDER, { id }));
    return (row && isWith((await this.#progress(row.id)).state, draft) && decode(ORDER, row).value) || null;
  }

  /** Gives an order to a draft, if it is open. With `again`, its author may move it from another draft of theirs. */
  async take(author: Account, id: string, draft: string, again: boolean): Promise<void> {
    const { state, row } = await this.#progress(id);
    if (isWith(state, draft)) return;
    const isFree = state.state === "ordered" || (again && state.state === "in-work" && state.author.id === author.id);
    if (isFree && (await this.#write(id, row, { state: "in-work", author: personOf(author), draft }))) return;
    throw new Refused(409, "order-taken");
  }

  /** Does nothing if the order has gone to another draft. */
  async deliver(author: Account, id: string, draft: string, identity: string): Promise<void> {
    const { state, row } = await this.#progress(id);
    if (!row || !(state.state === "ordered" || isWith(state, draft))) return;
    await this.#write(id, row, { state: "delivered", author: personOf(author), case: identity });
  }

  async #write(id: string, seen: Head | undefined, next: Progress): Promise<boolean> {
    if (!seen) return (await this.#records.create(PROGRESS, id, next)) === "created";
    return (await this.#records.save(PROGRESS, seen, encode(PROGRESS, next))) !== null;
  }

  async #progress(id: string): Promise<{ state: OrderState; row: Head | undefined }> {
    const row = await this.#records.read(PROGRESS, { id });
    const last = row && decode(PROGRESS, row).value;
    return { row, state: (last && (await this.#ifStillTrue(last))) ?? OPEN };
  }

  async #ifStillTrue(last: Progress): Promise<Progress | undefined> {
    if (last.state === "delivered") {
      const slug = (await this.#records.head(PUBLISHED, { id: last.case }))?.slug;
      return slug ? { ...last, case: slug } : undefined;
    }
    const hasAccess = (await this.#services.access.accounts.all()).some(
      ({ id, closed }) => id === last.author.id && !closed,
    );
    return hasAccess && (await this.#records.head(DRAFT, { id: last.draft })) ? last : undefined;
  }
}
