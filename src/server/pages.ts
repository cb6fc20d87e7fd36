import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import type { Api } from "../platform/http/api.ts";
import { found } from "../platform/http/who.ts";

// The same path from `src/` and from `dist/`.
const WEB = fileURLToPath(new URL("../../dist/web", import.meta.url));

export function sendPage(reply: FastifyReply, page: string): FastifyReply {
  return reply
    .header("cache-control", "no-cache")
    .sendFile(`${page}/index.html`, WEB, { cacheControl: false, etag: false, lastModified: false });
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
  for (const [path, page] of Object.entries(routes)) {
    app.get(path, { schema: { hide: true } }, (_, reply) => sendPage(reply, page));
  }
  app.setNotFoundHandler(() => found(undefined));
}
