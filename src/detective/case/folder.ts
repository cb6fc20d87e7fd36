import { readdirSync, readFileSync, statSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { readZip } from "../../platform/media/zip.ts";
import { Mistake } from "../../text/mistake.ts";
import { CASE_FILE, isText, MAX_BYTES, MAX_FILES, MAX_TEXT_BYTES, pathKey } from "./layout.ts";

/** A case's files by path. Letter case, slashes and a wrapping folder make no difference. */
export interface CaseFolder {
  /** A picture or a clip has no bytes where they lie in the store and were checked on their way there. */
  get(path: string): Uint8Array | undefined;
  /** Like `get`, but a file too long to be a case's text is absent. */
  text(path: string): Uint8Array | undefined;
  files: [path: string, bytes: Uint8Array][];
}

export function caseFolder(files: Iterable<[path: string, bytes: Uint8Array]>): CaseFolder {
  const all = [...files].map(([path, bytes]): [string, Uint8Array] => [pathKey(path), bytes]);
  const depth = (key: string): number => key.split("/").length;
  const mains = new Set(all.map(([key]) => key).filter((key) => posix.basename(key) === CASE_FILE));
  const [main = CASE_FILE, rival] = [...mains].sort((a, b) => depth(a) - depth(b));
  if (rival && depth(rival) === depth(main)) {
    throw new Mistake({
      ru: `Здесь несколько дел: ${main} и ${rival}. Нужно одно.`,
      en: `There are several cases here: ${main} and ${rival}. Take one at a time.`,
    });
  }
  const root = main.slice(0, -CASE_FILE.length);
  const byKey = new Map(
    all.filter(([key]) => key.startsWith(root)).map(([key, bytes]) => [key.slice(root.length), bytes]),
  );
  const get = (path: string): Uint8Array | undefined => byKey.get(pathKey(path));
  return {
    get,
    text: (path) => ((get(path)?.length ?? 0) > MAX_TEXT_BYTES ? undefined : get(path)),
    files: [...byKey],
  };
}

/** Leaves out hidden files, such as a repository's, and media that a failed copy left empty. */
function asBrought(files: [path: string, bytes: Uint8Array][]): CaseFolder {
  return caseFolder(files.filter(([path, { length }]) => !/(^|\/)\./.test(path) && (length > 0 || isText(path))));
}

function tooLarge(): Mistake {
  return new Mistake(`A case may hold ${MAX_FILES} files and take ${MAX_BYTES / 2 ** 20} MB at most.`);
}

/** Hundreds of small files read several times faster without a trip to the thread pool for each. */
function readDirectory(directory: string): CaseFolder {
  const paths: string[] = [];
  const folders = [""];
  let size = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(join(directory, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) folders.push(path);
      const found = statSync(join(directory, path), { throwIfNoEntry: false });
      if (found?.isFile()) {
        paths.push(path);
        size += found.size;
      }
      if (Math.max(paths.length, folders.length) > MAX_FILES || size > MAX_BYTES) throw tooLarge();
    }
  }
  return asBrought(paths.map((path) => [path, readFileSync(join(directory, path))]));
}

export async function unzipCase(bytes: Uint8Array): Promise<CaseFolder> {
  return asBrought([...(await readZip(bytes, { maxFiles: MAX_FILES, maxBytes: MAX_BYTES }))]);
}

async function readAnyForm(path: string): Promise<CaseFolder> {
  const found = await stat(path);
  if (found.isDirectory()) return readDirectory(path);
  if (pathKey(path).split("/").at(-1) === CASE_FILE) return readDirectory(join(path, ".."));
  if (found.size > MAX_BYTES) throw tooLarge();
  return unzipCase(await readFile(path));
}

/** Reads a case from its folder, its `case.yaml` or its zip. */
export async function readCaseFolder(path: string): Promise<CaseFolder> {
  try {
    return await readAnyForm(path);
  } catch (error) {
    const usersFault = error instanceof Mistake || (error instanceof Error && "syscall" in error);
    throw usersFault ? new Mistake(`${path}: ${error.message}`) : error;
  }
}
