import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { codeOf } from "../../text/errors.ts";
import { asFailure, Failure } from "../failure.ts";
import { fileUrl, type Model, type ModelFile } from "./model.ts";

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
  model: Model;
  path: string;
  file: ModelFile;
  signal: AbortSignal;
  onBytes(received: number): void;
}

async function receive({ model, file, signal, onBytes }: Transfer, part: string, kept: number): Promise<void> {
  // Most starts download nothing, and need not load the client.
  const { openHubFile } = await import("./hub.ts");
  const ended = new AbortController();
  const stop = AbortSignal.any([signal, ended.signal]);
  const watchdog = setTimeout(() => ended.abort(new Failure("unreachable", "judgeFault.connection-silent")), STALL_MS);
  try {
    const { start, body } = await openHubFile(model, file, kept, stop);
    let received = start;
    const output = createWriteStream(part, { flags: start > 0 ? "a" : "w" });
    await pipeline(async function* () {
      for await (const chunk of body) {
        watchdog.refresh();
        received += chunk.length;
        yield chunk;
        if (received > file.size) return;
        onBytes(received);
      }
    }, output);
  } catch (error) {
    // The client turns the reason for an abort into plain text.
    throw stop.aborted ? stop.reason : error;
  } finally {
    clearTimeout(watchdog);
    ended.abort();
  }
}

/** Each process writes a part of its own, and the file gets its real name only once its checksum holds. */
export async function download(transfer: Transfer): Promise<void> {
  const { model, path, file } = transfer;
  const url = fileUrl(model, file);
  const part = `${path}.part-${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    const kept = await adoptPart(path, part);
    if (kept < file.size) await receive(transfer, part, kept);
    if ((await inspect(part, file)) !== "sound") throw new Failure("damaged", "judgeFault.bad-checksum");
    await rename(part, path);
  } catch (error) {
    const onDisk = error instanceof Error && "path" in error;
    const { cause, detail } = asFailure(error, onDisk ? "absent" : "unreachable");
    // A full disk needs its room back. A part worth resuming is dated as abandoned, for the next try to take at once.
    await (cause === "unreachable" ? utimes(part, 0, 0) : rm(part)).catch(() => undefined);
    throw new Failure(cause, "judgeFault.download-failed", { url, folder: dirname(path), detail });
  }
}
