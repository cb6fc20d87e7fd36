import { readdirSync, readFileSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { fitsName, identify } from "../../platform/media/identify.ts";
import { withScratch } from "../../platform/media/scratch.ts";
import { withZip } from "../../store/archive.ts";
import { codeOf } from "../../text/errors.ts";
import { message, Problem } from "../../text/message.ts";
import { CASE_FILE, isText, MAX_BYTES, MAX_FILES, pathKey } from "./layout.ts";
import { mediaType } from "./media.ts";
import { besideCaseFile, type CaseOutline, type Medium, outlineFiles } from "./outline.ts";

type DiskFile = Medium & { path: string };

/** A case whose texts have been read, and whose other files are left on the disk. */
export type CaseOnDisk = Required<CaseOutline<DiskFile>>;

/** Leaves out hidden files, such as a repository's, and media that a failed copy left empty. */
function chosen<File extends Medium>(files: [name: string, file: File][]): [key: string, file: File][] {
  return [...besideCaseFile(files.filter(([name, { size }]) => !/(^|\/)\./.test(name) && (size > 0 || isText(name))))];
}

/** Takes the media on trust. Hundreds of small files read several times faster without the thread pool. */
export function readCaseDirectory(directory: string): CaseOnDisk {
  const files: [string, DiskFile][] = [];
  const folders = [""];
  let size = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(join(directory, folder), { withFileTypes: true })) {
      if (entry.name.startsWith(".")) continue;
      const name = posix.join(folder, entry.name);
      const path = join(directory, name);
      if (entry.isDirectory()) folders.push(name);
      const found = statSync(path, { throwIfNoEntry: false });
      if (found?.isFile()) {
        files.push([name, { path, size: found.size }]);
        size += found.size;
      }
      if (Math.max(files.length, folders.length) > MAX_FILES || size > MAX_BYTES) {
        throw new Problem("caseFolder.too-large", { files: MAX_FILES, megabytes: MAX_BYTES / 2 ** 20 });
      }
    }
  }
  return outlineFiles(chosen(files), ({ path }) => readFileSync(path));
}

/** Notes each picture or clip whose content is not what its name says. */
async function examineMedia(folder: CaseOnDisk): Promise<CaseOnDisk> {
  for (const [key, medium] of Object.entries(folder.media).filter(([key]) => mediaType(key))) {
    try {
      if (!fitsName(await identify(medium.path, key), key)) medium.fault = message("caseMedia.damaged", { path: key });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code === "text.not-utf-8") folder.undecodable.push(key);
      else medium.fault = message(error.code, error.values);
    }
  }
  return folder;
}

/** Unpacks a zip into `scratch` and examines its media. `admit` sees the sizes first, and may throw. */
export function unpackCase(
  zip: string | Uint8Array,
  scratch: string,
  admit?: (sizes: [key: string, bytes: number][]) => void,
): Promise<CaseOnDisk> {
  return withZip(zip, { maxFiles: MAX_FILES, maxBytes: MAX_BYTES }, async ({ entries }) => {
    const wanted = chosen(entries.map((entry) => [entry.path, entry]));
    admit?.(wanted.map(([key, { size }]) => [key, size]));
    const files: [string, DiskFile][] = [];
    for (const [key, entry] of wanted) files.push([key, { path: await entry.unpack(scratch), size: entry.size }]);
    return examineMedia(outlineFiles(files, ({ path }) => readFileSync(path)));
  });
}

/** Reads a case from its folder, its `case.yaml` or its zip. */
export async function readCaseOutline(path: string): Promise<CaseOutline> {
  try {
    if (statSync(path).isDirectory()) return await examineMedia(readCaseDirectory(path));
    if (posix.basename(pathKey(path)) === CASE_FILE) return await readCaseOutline(join(path, ".."));
    return await withScratch(tmpdir(), (scratch) => unpackCase(path, scratch));
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const file = "path" in error ? String(error.path) : path;
    throw new Problem("caseFolder.unreadable", { file, reason: codeOf(error) });
  }
}
