import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { withScratch } from "../../platform/media/scratch.ts";
import { type CaseOnDisk, unpackCase } from "./disk.ts";
import { pathKey } from "./layout.ts";
import { besideCaseFile, type CaseOutline, outlineFiles } from "./outline.ts";

/** A case for a caller that wants its files as bytes. */
export interface CaseFolder extends CaseOutline {
  get(path: string): Uint8Array | undefined;
  files: [path: string, bytes: Uint8Array][];
}

export function caseFolder(files: Iterable<[path: string, bytes: Uint8Array]>): CaseFolder {
  const byKey = besideCaseFile(files);
  const get = (path: string): Uint8Array | undefined => byKey.get(pathKey(path));
  const sizes = [...byKey].map(([key, { length }]): [string, { size: number }] => [key, { size: length }]);
  return { ...outlineFiles(sizes, (_, key) => get(key) ?? new Uint8Array()), get, files: [...byKey] };
}

/** Reads a file only when it is asked for. */
export function withBytes(folder: CaseOnDisk): CaseOnDisk & CaseFolder {
  const sources = new Map(Object.entries({ ...folder.texts, ...folder.media }));
  const read = (source: string | { path: string }): Buffer =>
    typeof source === "string" ? Buffer.from(source) : readFileSync(source.path);
  return {
    ...folder,
    get(path) {
      const source = sources.get(pathKey(path));
      return source === undefined ? undefined : read(source);
    },
    get files() {
      return [...sources].map(([key, source]): [string, Uint8Array] => [key, read(source)]);
    },
  };
}

export function unzipCase(bytes: Uint8Array, admit?: Parameters<typeof unpackCase>[2]): Promise<CaseFolder> {
  return withScratch(tmpdir(), async (scratch) => {
    const folder = await unpackCase(bytes, scratch, admit);
    return { ...caseFolder(withBytes(folder).files), ...folder };
  });
}
