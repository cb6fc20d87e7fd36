import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bucket } from "./bucket.ts";
import type { FileLedger } from "./file-ledger.ts";

/** Lists the databases that use a store, one on a line. */
export const MARK = "databases.txt";
/** Stands in the mark for whoever left files in the store before it had one. */
const STRANGER = "unknown";
const GRACE_MS = 30 * 24 * 60 * 60_000;

export function hashOfFile(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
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
    const bytes = await this.#bucket?.get(hash);
    if (!bytes || hashOfFile(bytes) !== hash) return false;
    await this.#write(hash, bytes);
    return true;
  }

  async read(hash: string): Promise<Buffer> {
    await this.has(hash);
    return readFile(join(this.folder, hash));
  }

  async put(bytes: Uint8Array): Promise<string> {
    const hash = hashOfFile(bytes);
    this.#signing ??= this.#sign(true).catch((error: unknown) => {
      this.#signing = undefined;
      throw error;
    });
    await this.#signing;
    // Another node may have reclaimed it.
    if (await this.#ledger.keep(hash)) this.#inBucket.delete(hash);
    if (this.#bucket && !this.#inBucket.has(hash)) {
      await this.#bucket.put(hash, bytes);
      this.#inBucket.add(hash);
    }
    if (!existsSync(join(this.folder, hash))) await this.#write(hash, bytes);
    return hash;
  }

  /** Deletes the files that nothing has named for a month, unless the store is not this database's alone. */
  async reclaim(now: number): Promise<"done" | "not-ours"> {
    if (!(await this.#sign(false))) return "not-ours";
    for (const hash of await this.#ledger.review(await this.#ledger.named(), now, now - GRACE_MS)) {
      const bytes = (await this.has(hash)) && (await this.read(hash));
      if (!(await this.#ledger.strikeOff(hash))) continue;
      this.#inBucket.delete(hash);
      await this.#bucket?.remove(hash);
      await rm(join(this.folder, hash), { force: true });
      // The same file was put in that very moment, and found it still there.
      if (bytes && (await this.#ledger.holds(hash))) {
        this.#inBucket.delete(hash);
        await this.put(bytes);
      }
    }
    return "done";
  }

  /** Adds this database to the store's mark if it needs a file there, or is about to. True if it stands there alone. */
  async #sign(isPutting: boolean): Promise<boolean> {
    const id = await this.#ledger.identity();
    const path = join(this.folder, MARK);
    const mark = await (this.#bucket ? this.#bucket.get(MARK) : existsSync(path) && readFile(path));
    const others: string[] = mark ? (String(mark).match(/\S+/g) ?? []) : [];
    if (others.includes(id)) return others.length === 1;
    const isOwn = (await this.#isEmpty()) || (await this.#holdsAnyNamed());
    if (!isOwn && !isPutting) return false;
    const lines = [...(isOwn || others.length > 0 ? others : [STRANGER]), id];
    const bytes = Buffer.from(`${lines.join("\n")}\n`);
    await (this.#bucket ? this.#bucket.put(MARK, bytes) : this.#write(MARK, bytes));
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

  async #write(hash: string, bytes: Uint8Array): Promise<void> {
    const partial = join(this.folder, `${randomUUID()}.partial`);
    try {
      await writeFile(partial, bytes, { flush: true });
      await rename(partial, join(this.folder, hash));
    } catch (error) {
      // Windows will not replace a file that is open, as this one is when a twin write has just won.
      if (!existsSync(join(this.folder, hash))) throw error;
    } finally {
      await rm(partial, { force: true });
    }
  }
}
