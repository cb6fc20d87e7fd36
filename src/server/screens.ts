import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Access } from "../access/access.ts";
import { Refused } from "../access/refused.ts";
import type { Clock } from "../live/clock.ts";
import { makeCode, readingsOf } from "../live/codes.ts";
import { RateLimit } from "../live/rate-limit.ts";
import type { Api } from "../platform/http/api.ts";
import { sendPage } from "./pages.ts";
import { hostedRoom, type Lobby } from "./rooms.ts";

const CODE_LENGTH = 6;

const waiting = z.union([z.object({ token: z.string(), code: z.string() }), z.object({ path: z.string() })]);

/** Pairs a screen with a room: by a link, or, where a link is too long to type, by a code that the screen shows. */
export function screenRoutes(app: Api, { access, clock, lobby }: { access: Access; clock: Clock; lobby: Lobby }): void {
  const { tokens } = access;
  const params = z.object({ room: z.string() });
  const newCodes = new RateLimit(clock, { burst: 20, perMinute: 20 });

  const link = {
    summary: "Make a link that pairs one screen",
    params,
    response: { 200: z.object({ path: z.string() }) },
  };
  app.post("/api/rooms/:room/screen-link", { schema: link }, async (request) => ({
    path: `/pair/${await tokens.issue("screen-link", (await hostedRoom({ access, lobby }, request)).record.id)}`,
  }));

  const wait = {
    summary: "A code for a screen to show, or its link once a host has entered the code",
    body: z.object({ token: z.string().max(100).optional() }),
    response: { 200: waiting },
  };
  app.post("/api/screens", { schema: wait }, async ({ body: { token }, ip }) => {
    const shown = await tokens.subjectOf("waiting", token);
    if (token && shown) return { token, code: shown };
    if (await tokens.subjectOf("screen-link", token)) return { path: `/pair/${token}` };
    if (!newCodes.take(ip)) throw new Refused(429, "too-fast");
    const code = makeCode(randomBytes(CODE_LENGTH));
    return { token: await tokens.issue("waiting", code), code };
  });

  const enter = { summary: "Pair the screen that shows a code", params, body: z.object({ code: z.string().max(20) }) };
  app.post("/api/rooms/:room/screens", { schema: enter }, async (request) => {
    const { record } = await hostedRoom({ access, lobby }, request);
    // The whole room can read the code, but only the screen holds the token that it stands for.
    for (const code of readingsOf(request.body.code)) {
      if (await tokens.convert(["waiting", code], ["screen-link", record.id])) return {};
    }
    throw new Refused(422, "unknown-screen");
  });

  const pair = { hide: true, params: z.object({ token: z.string() }) };
  app.get("/pair/:token", { schema: pair }, async ({ params }, reply) => {
    const room = await access.openScreenLink(reply, params.token);
    return reply.redirect(room ? `/screen/${room}` : "/expired");
  });

  app.get("/screen/:room", { schema: { hide: true, params } }, async ({ params }, reply) => {
    const found = await lobby.find(params.room);
    return found ? sendPage(reply, found.feature.pages.screen) : reply.callNotFound();
  });
}
