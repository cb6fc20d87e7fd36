import { posix } from "node:path";
import { cleanText, decodeText } from "../../text/decode.ts";
import { type Message, Problem } from "../../text/message.ts";
import { CASE_FILE, isText, MAX_TEXT_BYTES, pathKey } from "./layout.ts";

/** Any file of a case that is not a text. */
export interface Medium {
  size: number;
  /** Why its content does not fit its name. A stored or shipped file is not examined again, and has none. */
  fault?: Message;
}

/** All that the reader and the solver get of a case, by `pathKey`. It is plain data, and stored contents are one. */
export interface CaseOutline<File extends Medium = Medium> {
  texts: Record<string, string>;
  media: Record<string, File>;
  /** The files that are not UTF-8. */
  undecodable?: string[];
}

export function isTooLong({ texts }: CaseOutline, path: string): boolean {
  return Buffer.byteLength(texts[pathKey(path)] ?? "") > MAX_TEXT_BYTES;
}

/** Empty for a text that is absent or too long. */
export function textIn(outline: CaseOutline, path: string): string {
  return isTooLong(outline, path) ? "" : cleanText(outline.texts[pathKey(path)] ?? "");
}

/** The files in the folder that holds `case.yaml`, by their keys from there. */
export function besideCaseFile<File>(files: Iterable<[path: string, file: File]>): Map<string, File> {
  const all = [...files].map(([path, file]) => [pathKey(path), file] as const);
  const depth = (key: string): number => key.split("/").length;
  const mains = new Set(all.map(([key]) => key).filter((key) => posix.basename(key) === CASE_FILE));
  const [main = CASE_FILE, rival] = [...mains].sort((a, b) => depth(a) - depth(b));
  if (rival && depth(rival) === depth(main)) throw new Problem("caseFolder.several", { main, rival });
  const root = main.slice(0, -CASE_FILE.length);
  return new Map(all.filter(([key]) => key.startsWith(root)).map(([key, file]) => [key.slice(root.length), file]));
}

/** Reads the texts, and no other file. */
export function outlineFiles<File extends Medium>(
  files: [key: string, file: File][],
  read: (file: File, key: string) => Uint8Array,
): Required<CaseOutline<File>> {
  const texts: Record<string, string> = {};
  const undecodable: string[] = [];
  for (const [key, file] of files.filter(([key]) => isText(key))) {
    try {
      texts[key] = decodeText(read(file, key), key);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      undecodable.push(key);
    }
  }
  return { texts, media: Object.fromEntries(files.filter(([key]) => !isText(key))), undecodable };
}
