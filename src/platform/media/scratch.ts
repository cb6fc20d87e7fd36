import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** Another node may be at work in the same folder, but no job lasts this long. */
const LEFTOVER_MS = 24 * 60 * 60_000;

/** Lends an empty folder inside `parent`, and deletes it with all that it holds once `use` has ended. */
export async function withScratch<Result>(parent: string, use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = join(parent, randomUUID());
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Deletes what a crash left in a folder, among the names with this ending. */
export async function clearLeftovers(folder: string, ending = ""): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of (await readdir(folder)).filter((name) => name.endsWith(ending))) {
    const path = join(folder, name);
    const found = await stat(path).catch(() => undefined);
    if (found && found.mtimeMs < Date.now() - LEFTOVER_MS) await rm(path, { recursive: true, force: true });
  }
}
