import { readFile, stat } from "node:fs/promises";
import type { IncomingHttpHeaders } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { found } from "./who.ts";

const MAX_FILE_BYTES = 16 * 2 ** 20;
/** Texts that travel together arrive all or not at all, so together they must stay small. */
const MAX_TEXTS_BYTES = 256 * 2 ** 10;
const NOTHING = Buffer.alloc(0);

/** Reading and compressing share four threads with every other use of the disk. */
const inTurn = pLimit(2);

/** Keys are made of paths, which do not change their content: a stored file is named by its hash. */
const cache = new LRUCache<string, Buffer, () => Promise<string | Buffer | undefined>>({
  max: 2000,
  maxSize: 32 * 2 ** 20,
  sizeCalculation: (gzipped, key) => gzipped.length + key.length,
  // An entry that is pushed out while it is being made still answers those who wait for it.
  ignoreFetchAbort: true,
  fetchMethod: (_, __, { context: read }) =>
    inTurn(async () => {
      const content = await read();
      return content === undefined ? NOTHING : promisify(gzip)(content, { level: 9 });
    }),
});

export function acceptsGzip(headers: IncomingHttpHeaders): boolean {
  const codings = String(headers["accept-encoding"]).split(",");
  return codings.some((coding) => /^\s*gzip\s*(;\s*q=[0.]*[1-9].*)?$/i.test(coding));
}

/** Compressed once, however many ask at the same time. A file too large to hold in memory gives nothing. */
export async function gzippedFile(path: string): Promise<Buffer | undefined> {
  const context = async () => ((await stat(path)).size > MAX_FILE_BYTES ? undefined : readFile(path));
  const gzipped = await cache.fetch(path, { context });
  return gzipped === NOTHING ? undefined : gzipped;
}

/** A JSON object of as many of these files as fit, by their names. */
export async function gzippedTexts(paths: Map<string, string>): Promise<Buffer> {
  const context = async (): Promise<string> => {
    const texts = new Map<string, string>();
    let room = MAX_TEXTS_BYTES;
    for (const [name, path] of paths) {
      const { size } = await stat(path);
      if (size > room) continue;
      room -= size;
      texts.set(name, await readFile(path, "utf8"));
    }
    return JSON.stringify(Object.fromEntries(texts));
  };
  return found(await cache.fetch(JSON.stringify([...paths]), { context }));
}
