import { join } from "node:path";
import { Failure } from "../failure.ts";
import { total } from "../logistic.ts";
import { download, inspect } from "./download.ts";
import { HUB, type Model, type ModelFile } from "./model.ts";

interface BadFile {
  file: ModelFile;
  path: string;
  failure: Failure;
}

async function badFiles({ repository, files }: Model, folder: string): Promise<BadFile[]> {
  const found: BadFile[] = [];
  for (const file of files) {
    const path = join(folder, file.name);
    const state = await inspect(path, file);
    if (state === "sound") continue;
    const cause = state === "missing" ? "absent" : "damaged";
    const failure = new Failure(cause, `judgeFault.file-${state}`, { path, home: `${HUB}/${repository}` });
    found.push({ file, path, failure });
  }
  return found;
}

export async function verifyModel(model: Model, folder: string): Promise<void> {
  const [bad] = await badFiles(model, folder);
  if (bad) throw bad.failure;
}

/** Downloads whatever is missing or damaged. `beforeDownload` runs only if something is, and may throw to prevent it. */
export async function installModel(
  model: Model,
  folder: string,
  signal: AbortSignal,
  onProgress: (progress: number) => void,
  beforeDownload?: () => Promise<void>,
): Promise<void> {
  const wanted = await badFiles(model, folder);
  if (wanted.length > 0) await beforeDownload?.();
  const size = total(wanted.map(({ file }) => file.size));
  let done = 0;
  for (const { file, path, failure } of wanted) {
    const onBytes = (received: number): void => onProgress((done + received) / size);
    onBytes(0);
    try {
      await download({ model, path, file, signal, onBytes });
    } catch (error) {
      const cannotRepair = failure.cause === "damaged" && error instanceof Failure && error.cause === "unreachable";
      if (!cannotRepair) throw error;
      throw new Failure("damaged", "text.two", { first: failure.detail, second: error.detail });
    }
    onBytes(file.size);
    done += file.size;
  }
}
