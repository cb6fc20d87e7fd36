import { z } from "zod";
import type { Access } from "../access/access.ts";
import { Refused } from "../access/refused.ts";
import type { Api } from "../platform/http/api.ts";
import { hostedRoom, type Lobby } from "./rooms.ts";

/** Lets the host's phone run one room for one evening, with no password on the guests' network. */
export function consoleLinkRoutes(app: Api, { access, lobby }: { access: Access; lobby: Lobby }): void {
  const response = { 200: z.object({ path: z.string() }) };

  const make = {
    summary: "Make a one-time link to the room's console",
    params: z.object({ room: z.string() }),
    response,
  };
  app.post("/api/rooms/:room/console-link", { schema: make }, async (request) => {
    // A phone that could make links could stay in for ever.
    await access.require(request, "host");
    const { record } = await hostedRoom({ access, lobby }, request);
    return { path: `/console#${await access.tokens.issue("console-link", record.id)}` };
  });

  const take = { summary: "Use such a link", body: z.object({ token: z.string().max(100) }), response };
  app.post("/api/consoles", { schema: take }, async ({ body }, reply) => {
    const room = await access.openConsoleLink(reply, body.token);
    const found = room && (await lobby.find(room));
    if (!found) throw new Refused(410, "link-expired");
    return { path: `${found.feature.pages.console}/${room}` };
  });
}
