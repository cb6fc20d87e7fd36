import type { Api } from "../../../platform/http/api.ts";
import { idFor } from "../../../platform/http/new-id.ts";
import { found, owned } from "../../../platform/http/who.ts";
import type { Unreadable } from "../../../store/record-kind.ts";
import { byId, type LibraryNeeds } from "./needs.ts";
import { ORDER, type Order, PROGRESS, type Progress, wish } from "./records.ts";

export type OrderCard = Order & { id: string; progress: Progress | { state: "ordered" }; problem: Unreadable | null };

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

export function orderRoutes(app: Api, { access, store: { records }, clock }: LibraryNeeds): void {
  app.get(
    "/api/orders",
    { schema: { summary: "Orders for cases: a host's own, or the authors' whole queue" } },
    async (request): Promise<OrderCard[]> => {
      const account = await access.require(request, "host", "author");
      const taken = new Map((await records.list(PROGRESS)).map((progress) => [progress.id, progress]));
      return (await records.list(ORDER))
        .filter(({ owner }) => account.role !== "host" || owner === account.id)
        .map(({ id, value = UNREAD, problem }): OrderCard => {
          const progress = taken.get(id)?.value ?? { state: "ordered" };
          return { id, ...value, progress, problem: problem ?? taken.get(id)?.problem ?? null };
        })
        .sort(inQueueOrder);
    },
  );

  app.post(
    "/api/orders",
    { schema: { summary: "Order a case", body: wish, response: { 200: byId } } },
    async (request) => {
      const { id: account, name } = await access.require(request, "host");
      const id = idFor(request, { id: account });
      await records.create(
        ORDER,
        id,
        { ...request.body, host: { id: account, name }, orderedAt: clock.now() },
        account,
      );
      return { id };
    },
  );

  app.delete("/api/orders/:id", { schema: { summary: "Call off an order", params: byId } }, async (request) => {
    const account = await access.require(request, "host");
    const order = await records.head(ORDER, request.params);
    await records.remove(ORDER, (account.role === "owner" ? found(order) : owned(account, order)).id);
    await records.remove(PROGRESS, request.params.id);
    return {};
  });
}
