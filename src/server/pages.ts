import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import type { Api } from "../platform/http/api.ts";
import { found } from "../platform/http/who.ts";
import { hashOfFile } from "../store/files.ts";

// The same path from `src/` and from `dist/`.
const WEB = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** A script, and a picture opened by itself, do heed the policies that every reply is given. */
const HEEDS_NO_POLICY = /^(font\/|text\/css|application\/json)/;

export async function sendPage(reply: FastifyReply, page: string): Promise<FastifyReply> {
  const html = await readFile(join(WEB, page, "index.html"));
  // By content: in a package every file has the same date, and a page keeps its size from one version to the next.
  const etag = `"${hashOfFile(html).slice(0, 16)}"`;
  reply.headers({ "cache-control": "no-cache", etag });
  const isHeld = reply.statusCode === 200 && reply.request.headers["if-none-match"]?.includes(etag);
  return isHeld ? reply.status(304).send() : reply.type("text/html; charset=utf-8").send(html);
}

/** An asset's name holds the hash of its content, so it is never revalidated. */
function trimHeaders(reply: FastifyReply): void {
  reply.header("vary", "accept-encoding").removeHeader("etag").removeHeader("last-modified");
  if (HEEDS_NO_POLICY.test(String(reply.getHeader("content-type"))))
    reply.removeHeader("content-security-policy").removeHeader("referrer-policy");
}

export async function servePages(app: Api, routes: Record<string, string>): Promise<void> {
  const assets = {
    root: join(WEB, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "365d",
  };
  app.addHook("onSend", (request, reply, payload, done) => {
    if (request.routeOptions.url === `${assets.prefix}*`) trimHeaders(reply);
    done(null, payload);
  });
  await app.register(fastifyStatic, { ...assets, index: false });
  for (const [path, page] of Object.entries(routes)) {
    app.get(path, { schema: { hide: true } }, (_, reply) => sendPage(reply, page));
  }
  app.setNotFoundHandler(() => found(undefined));
}
