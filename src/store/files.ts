import { createHash, randomUUID, subtle } from "node:crypto";
import { createReadStream, existsSync, openAsBlob } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bucket } from "./bucket.ts";
import type { FileLedger } from "./file-ledger.ts";

/** Lists the databases that use a store, one on a line. */
export const MARK = "databases.txt";
/** Ends the name of a file that is on its way into the store or out of it. */
export const PARTIAL = ".partial";
/** Stands in the mark for whoever left files in the store before it had one. */
const STRANGER = "unknown";
const GRACE_MS = 30 * 24 * 60 * 60_000;

export function hashOfFile(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export async function hashOfPath(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/**
 * Files named by the hash of their content: equal files are kept once, and none ever changes.
 * With a bucket, the folder is only this node's copy of it.
 */
export class Files {
  readonly folder: string;
  readonly #bucket: Bucket | undefined;
  readonly #ledger: FileLedger;
  readonly #inBucket = new Set<string>();
  #signing: Promise<unknown> | undefined;

  constructor(folder: string, ledger: FileLedger, bucket?: Bucket) {
    this.folder = folder;
    this.#ledger = ledger;
    this.#bucket = bucket;
  }

  /** Whether the file exists. If it does, it is in `folder` afterwards. */
  async has(hash: string): Promise<boolean> {
    if (existsSync(join(this.folder, hash))) return true;
    const body = (await this.#bucket?.get(hash))?.body;
    return Boolean(body && (await this.#write(hash, body, async (path) => (await hashOfPath(path)) === hash)));
  }

  async pathOf(hash: string): Promise<string | undefined> {
    return (await this.has(hash)) ? join(this.folder, hash) : undefined;
  }

  async read(hash: string): Promise<Buffer> {
    await this.has(hash);
    return readFile(join(this.folder, hash));
  }

  async put(bytes: Uint8Array): Promise<string> {
    const hash = Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
    await this.#enter(hash, async () => new Blob([new Uint8Array(bytes)]));
    if (!existsSync(join(this.folder, hash))) await this.#write(hash, bytes);
    return hash;
  }

  /** Copies a file of any size in, a piece at a time. */
  async putFile(path: string): Promise<string> {
    const hash = await hashOfPath(path);
    await this.#enter(hash, () => openAsBlob(path));
    if (!existsSync(join(this.folder, hash))) await this.#write(hash, createReadStream(path));
    return hash;
  }

  /** Deletes the files that nothing has named for a month, unless the store is not this database's alone. */
  async reclaim(now: number): Promise<"done" | "not-ours"> {
    if (!(await this.#sign(false))) return "not-ours";
    for (const hash of await this.#ledger.review(await this.#ledger.named(), now, now - GRACE_MS)) {
      const path = await this.pathOf(hash);
      if (!(await this.#ledger.strikeOff(hash))) continue;
      this.#inBucket.delete(hash);
      await this.#bucket?.remove(hash);
      if (!path) continue;
      const aside = this.#partialPath();
      await rename(path, aside);
      // The same file was put in that very moment, and found it still there.
      if (await this.#ledger.holds(hash)) {
        this.#inBucket.delete(hash);
        await this.putFile(aside);
      }
      await rm(aside, { force: true });
    }
    return "done";
  }

  /** Notes the file in the ledger, and sends it to the bucket. */
  async #enter(hash: string, content: () => Promise<Blob>): Promise<void> {
    this.#signing ??= this.#sign(true).catch((error: unknown) => {
      this.#signing = undefined;
      throw error;
    });
    await this.#signing;
    // Another node may have reclaimed it.
    if (await this.#ledger.keep(hash)) this.#inBucket.delete(hash);
    if (!this.#bucket || this.#inBucket.has(hash)) return;
    await this.#bucket.put(hash, await content());
    this.#inBucket.add(hash);
  }

  /** Adds this database to the store's mark if it needs a file there, or is about to. True if it stands there alone. */
  async #sign(isPutting: boolean): Promise<boolean> {
    const id = await this.#ledger.identity();
    const path = join(this.folder, MARK);
    const mark = await (this.#bucket
      ? (await this.#bucket.get(MARK))?.text()
      : existsSync(path) && readFile(path, "utf8"));
    const others: string[] = (mark || "").match(/\S+/g) ?? [];
    if (others.includes(id)) return others.length === 1;
    const isOwn = (await this.#isEmpty()) || (await this.#holdsAnyNamed());
    if (!isOwn && !isPutting) return false;
    const lines = [...(isOwn || others.length > 0 ? others : [STRANGER]), id];
    const text = `${lines.join("\n")}\n`;
    await (this.#bucket ? this.#bucket.put(MARK, new Blob([text])) : this.#write(MARK, text));
    return lines.length === 1;
  }

  async #isEmpty(): Promise<boolean> {
    return this.#bucket
      ? this.#bucket.isEmpty()
      : !(await readdir(this.folder)).some((name) => /^[0-9a-f]{64}$/.test(name));
  }

  async #holdsAnyNamed(): Promise<boolean> {
    for (const hash of await this.#ledger.named()) if (await this.has(hash)) return true;
    return false;
  }

  #partialPath(): string {
    return join(this.folder, randomUUID() + PARTIAL);
  }

  async #write(
    name: string,
    content: Parameters<typeof writeFile>[1],
    isWhole = async (_: string) => true,
  ): Promise<boolean> {
    const partial = this.#partialPath();
    try {
      await writeFile(partial, content, { flush: true });
      if (!(await isWhole(partial))) return false;
      await rename(partial, join(this.folder, name));
    } catch (error) {
      // Windows will not replace a file that is open, as this one is when a twin write has just won.
      if (!existsSync(join(this.folder, name))) throw error;
    } finally {
      await rm(partial, { force: true });
    }
    return true;
  }
}
