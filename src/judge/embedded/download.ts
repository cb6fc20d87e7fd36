import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { codeOf } from "../../text/errors.ts";
import { asFailure, Failure } from "../failure.ts";
import type { ModelFile } from "./model.ts";

/** Silence for this long ends a download, so a part that has lain still for longer has no owner. */
const STALL_MS = 120_000;

export async function inspect(path: string, file: ModelFile): Promise<"sound" | "missing" | "damaged"> {
  try {
    if ((await stat(path)).size !== file.size) return "damaged";
    const hash = createHash("sha256");
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
    return hash.digest("hex") === file.sha256 ? "sound" : "damaged";
  } catch (error) {
    return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR" ? "missing" : "damaged";
  }
}

/** Takes over what an interrupted download left, and returns its size. Of two processes, one wins the rename. */
async function adoptPart(path: string, part: string): Promise<number> {
  const names = (await readdir(dirname(path))).filter((name) => name.startsWith(`${basename(path)}.part-`));
  let size = 0;
  for (const other of names.map((name) => join(dirname(path), name))) {
    try {
      const found = await stat(other);
      if (Date.now() - found.mtimeMs < STALL_MS) continue;
      if (found.size <= size) await rm(other);
      else {
        await utimes(other, new Date(), new Date());
        await rename(other, part);
        size = found.size;
      }
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
    }
  }
  return size;
}

interface Transfer {
  url: string;
  path: string;
  file: ModelFile;
  signal: AbortSignal;
  onBytes(received: number): void;
}

async function receive({ url, file, signal, onBytes }: Transfer, part: string, kept: number): Promise<void> {
  const stalled = new AbortController();
  const watchdog = setTimeout(
    () => stalled.abort(new Failure("unreachable", "The connection went silent", "Соединение замолчало")),
    STALL_MS,
  );
  try {
    const headers: Record<string, string> = kept > 0 ? { range: `bytes=${kept}-` } : {};
    const { ok, status, body } = await fetch(url, { headers, signal: AbortSignal.any([signal, stalled.signal]) });
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    let received = status === 206 ? kept : 0;
    const output = createWriteStream(part, { flags: received > 0 ? "a" : "w" });
    await pipeline(async function* () {
      for await (const chunk of body) {
        watchdog.refresh();
        received += chunk.length;
        yield chunk;
        if (received > file.size) return;
        onBytes(received);
      }
    }, output);
  } finally {
    clearTimeout(watchdog);
  }
}

/** Each process writes a part of its own, and the file gets its real name only once its checksum holds. */
export async function download(transfer: Transfer): Promise<void> {
  const { url, path, file } = transfer;
  const part = `${path}.part-${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    const kept = await adoptPart(path, part);
    if (kept < file.size) await receive(transfer, part, kept);
    if ((await inspect(part, file)) !== "sound")
      throw new Failure("damaged", "It fails its checksum", "Не сошлась контрольная сумма");
    await rename(part, path);
  } catch (error) {
    const onDisk = error instanceof Error && "path" in error;
    const { cause, detail } = asFailure(error, onDisk ? "absent" : "unreachable");
    // A full disk needs its room back. A part worth resuming is dated as abandoned, for the next try to take at once.
    await (cause === "unreachable" ? utimes(part, 0, 0) : rm(part)).catch(() => undefined);
    throw new Failure(
      cause,
      `Could not download ${url} to ${dirname(path)}. ${detail.en}`,
      `Не удалось скачать ${url} в ${dirname(path)}. ${detail.ru}`,
    );
  }
}
