import { Refused } from "../../../access/refused.ts";
import type { Api } from "../../../platform/http/api.ts";
import { idFor } from "../../../platform/http/new-id.ts";
import { byId, type LibraryNeeds } from "./needs.ts";
import { ORDER, type Order, PROGRESS, type Progress, wish } from "./records.ts";

export type OrderCard = Order & { id: string; progress: Progress | { state: "ordered" } };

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
      const taken = new Map((await records.list(PROGRESS)).map(({ id, value }) => [id, value]));
      return (await records.list(ORDER))
        .map(({ id, value }): OrderCard => ({ id, ...value, progress: taken.get(id) ?? { state: "ordered" } }))
        .filter(({ host }) => account.role !== "host" || host.id === account.id)
        .sort(inQueueOrder);
    },
  );

  app.post(
    "/api/orders",
    { schema: { summary: "Order a case", body: wish, response: { 200: byId } } },
    async (request) => {
      const { id: account, name } = await access.require(request, "host");
      const id = idFor(request, { id: account });
      await records.create(ORDER, id, { ...request.body, host: { id: account, name }, orderedAt: clock.now() });
      return { id };
    },
  );

  app.delete("/api/orders/:id", { schema: { summary: "Call off an order", params: byId } }, async (request) => {
    const account = await access.require(request, "host");
    const order = await records.get(ORDER, request.params.id);
    if (!order || (account.role !== "owner" && order.host.id !== account.id)) throw new Refused(404, "not-found");
    await records.remove(ORDER, request.params.id);
    await records.remove(PROGRESS, request.params.id);
    return {};
  });
}
