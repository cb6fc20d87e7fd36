import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bucket } from "./bucket.ts";

export const HASH = /[0-9a-f]{64}/;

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
  readonly #inBucket = new Set<string>();

  constructor(folder: string, bucket?: Bucket) {
    this.folder = folder;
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
    if (this.#bucket && !this.#inBucket.has(hash)) {
      await this.#bucket.put(hash, bytes);
      this.#inBucket.add(hash);
    }
    if (!existsSync(join(this.folder, hash))) await this.#write(hash, bytes);
    return hash;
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
