import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import type { Api } from "../platform/http/api.ts";

// The same path from `src/` and from `dist/`.
const WEB = fileURLToPath(new URL("../../dist/web", import.meta.url));
const HOME = "home/pages/index.html";

export function sendPage(reply: FastifyReply, page: string): FastifyReply {
  return reply
    .header("cache-control", "no-cache")
    .sendFile(page, WEB, { cacheControl: false, etag: false, lastModified: false });
}

export async function servePages(app: Api, routes: Record<string, string>): Promise<void> {
  const assets = {
    root: join(WEB, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "365d",
  };
  await app.register(fastifyStatic, { ...assets, index: false });
  const home = Object.fromEntries(
    ["/", "/welcome", "/recover", "/console", "/settings", "/expired", "/tv"].map((path) => [path, HOME]),
  );
  for (const [path, page] of Object.entries({ ...home, ...routes })) {
    app.get(path, { schema: { hide: true } }, (_, reply) => sendPage(reply, page));
  }
  app.setNotFoundHandler((request, reply) => {
    const wantsPage =
      request.method === "GET" && request.headers.accept?.includes("text/html") && !request.url.startsWith("/api/");
    if (!wantsPage) return reply.status(404).send({ code: "not-found", message: "not-found" });
    return sendPage(reply.status(404), HOME);
  });
}
