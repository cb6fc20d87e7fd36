import { basename, dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { FastifyReply } from "fastify";
import { type ZipContent, zipStream } from "../../store/archive.ts";
import type { Files } from "../../store/files.ts";
import { acceptsGzip, gzippedFile, gzippedTexts } from "./gzip.ts";
import { found } from "./who.ts";

/** A file in the store, or one on the disk, such as shipped content. */
export type FileSource = { hash: string } | { path: string };

/** For replies that hold a user's file: it keeps an SVG from running script when it is opened by itself. */
const SANDBOXED = {
  "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

const VARIES = { vary: "accept-encoding" };
const TEXT = /^text\/|[/+](xml|json)\b/;

const CACHING = {
  /** For an address whose file may be replaced. */
  never: "no-store",
  /** For an address that always gives the same bytes. */
  immutable: "private, max-age=86400, immutable",
};

async function pathOf(files: Files, source: FileSource): Promise<string> {
  return "path" in source ? resolve(source.path) : found(await files.pathOf(source.hash));
}

/**
 * Answers ranges too, without which Safari plays no clip. A whole text, such as an SVG, travels gzipped.
 * With no file or no type, the reply is a 404.
 */
export async function sendFile(
  reply: FastifyReply,
  files: Files,
  file: (FileSource & { type: string | undefined }) | undefined,
  caching: keyof typeof CACHING = "never",
): Promise<FastifyReply> {
  const [type, path] = [found(file?.type), await pathOf(files, found(file))];
  const { headers } = reply.request;
  const isText = TEXT.test(type);
  const gzipped = isText && !headers.range && acceptsGzip(headers) ? await gzippedFile(path) : undefined;
  reply.type(type).headers({ ...SANDBOXED, ...(isText && VARIES), "cache-control": CACHING[caching] });
  if (gzipped) return reply.header("content-encoding", "gzip").send(gzipped);
  return reply.sendFile(basename(path), dirname(path), { contentType: false, cacheControl: false });
}

/**
 * Small text files as one JSON object, by their names. Drawings by one hand compress to about half together, and need
 * one request. A file that is too large is left out.
 */
export async function sendTexts(
  reply: FastifyReply,
  files: Files,
  sources: [name: string, source: FileSource][],
): Promise<FastifyReply> {
  const paths = new Map<string, string>();
  for (const [name, source] of sources) paths.set(name, await pathOf(files, source));
  const gzipped = await gzippedTexts(paths);
  reply.headers({ ...SANDBOXED, ...VARIES, "cache-control": CACHING.immutable });
  if (acceptsGzip(reply.request.headers)) return sendJson(reply.header("content-encoding", "gzip"), gzipped);
  return sendJson(reply, await promisify(gunzip)(gzipped));
}

/** For JSON that is too large to check or write on the event loop, and has been written elsewhere. */
export function sendJson(reply: FastifyReply, json: string | Uint8Array | Readable): FastifyReply {
  return reply.type("application/json; charset=utf-8").send(json);
}

/** A header holds ASCII alone, so any other name travels percent-encoded. */
function attachment(name: string): string {
  if (/^[\w.-]+$/.test(name)) return `attachment; filename="${name}"`;
  const encoded = encodeURIComponent(name.toWellFormed().replace(/[\p{Cc}/\\]/gu, "_"));
  return `attachment; filename*=UTF-8''${encoded.replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
}

/** Streams an archive as a download. A file that the store lacks is a 404, before a byte is sent. */
export async function sendZip(
  reply: FastifyReply,
  files: Files,
  name: string,
  entries: Iterable<[name: string, content: ZipContent | FileSource]>,
): Promise<FastifyReply> {
  const contents: [string, ZipContent][] = [];
  for (const [entry, content] of entries) {
    const isInline = typeof content === "string" || content instanceof Uint8Array;
    contents.push([entry, isInline ? content : { path: await pathOf(files, content) }]);
  }
  return reply.type("application/zip").header("content-disposition", attachment(name)).send(zipStream(contents));
}
