import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { watch } from "chokidar";
import { holds, isLeftOut, SHARED } from "./folders.ts";
import type { Project } from "./project.ts";

/** The system's own events stop coming from a folder that is replaced, as by a `git checkout`, and from a shared disk. */
const POLLING = { usePolling: true, interval: 100, binaryInterval: 500 };
/** An editor saves a file in several steps, which may fall on either side of a poll. */
const SETTLE_MS = 120;

/** Calls `changed` once after each burst of edits to a story's files. Resolves to a function that stops watching. */
export async function watchStory(
  { root, assetsRoot }: Project,
  changed: () => void,
  failed: (fault: unknown) => void,
): Promise<() => Promise<void>> {
  const above = resolve(root, "..");
  const own = [resolve(root), resolve(assetsRoot)];
  const wanted = [...own, ...SHARED.map((path) => resolve(above, path))];
  const ignored = (given: string): boolean => {
    const path = resolve(given);
    const leadsToWanted = wanted.some((other) => holds(path, other));
    return !leadsToWanted && (!wanted.some((other) => holds(other, path)) || isLeftOut(path));
  };
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch([...new Set([...own, above])], {
    ...POLLING,
    ignored,
    ignoreInitial: true,
    ignorePermissionErrors: true,
  });
  watcher.on("error", failed).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS);
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  // Polling takes its first look at each file only after that, and an edit made meanwhile would never be told.
  await delay(SETTLE_MS);
  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}
