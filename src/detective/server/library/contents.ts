import { z } from "zod";
import { Refused } from "../../../access/refused.ts";
import type { Files } from "../../../store/files.ts";
import { decodeText } from "../../../text/decode.ts";
import { type CaseFolder, caseFolder } from "../../case/folder.ts";
import { isText, MAX_BYTES, MAX_FILES, pathKey } from "../../case/layout.ts";

export const MAX_ALL_TEXT_BYTES = 8 * 2 ** 20;
export const hash = z.string().regex(/^[0-9a-f]{64}$/);

/** A case's folder as it is stored: texts change with every keystroke and stay inline, media go to the file store. */
export const contents = z.object({
  texts: z.record(z.string(), z.string()),
  media: z.record(z.string(), z.object({ hash, size: z.number().nonnegative() })),
});
export type Contents = z.output<typeof contents>;

export function refuseIfTooLarge(sizes: [path: string, bytes: number][]): void {
  const total = (files: typeof sizes): number => files.reduce((sum, [, bytes]) => sum + bytes, 0);
  const texts = sizes.filter(([path]) => isText(path));
  if (sizes.length > MAX_FILES || total(sizes) > MAX_BYTES || total(texts) > MAX_ALL_TEXT_BYTES) {
    throw new Refused(413, "case-too-large");
  }
}

/** Refuses what could not be exported as a zip and imported again. */
export async function checkContents(files: Files, { texts, media }: Contents): Promise<void> {
  const sizes = [
    ...Object.entries(texts).map(([path, text]): [string, number] => [path, Buffer.byteLength(text)]),
    ...Object.entries(media).map(([path, { size }]): [string, number] => [path, size]),
  ];
  refuseIfTooLarge(sizes);
  for (const [path] of sizes) {
    const plain = path === pathKey(path) && !/^$|^[a-z]:|(^|\/)\.\.(\/|$)|\0/.test(path);
    const stored = isText(path) ? !Object.hasOwn(media, path) : await files.has(media[path]?.hash ?? "absent");
    if (!plain || !stored)
      throw new Refused(400, "malformed", { detail: { code: "refusal.bad-path", values: { path } } });
  }
}

export async function storeFolder(files: Files, folder: CaseFolder): Promise<Contents> {
  const texts = new Map<string, string>();
  const media = new Map<string, Contents["media"][string]>();
  for (const [path, bytes] of folder.files) {
    if (isText(path)) texts.set(path, decodeText(bytes));
    else media.set(path, { hash: await files.put(bytes), size: bytes.length });
  }
  return { texts: Object.fromEntries(texts), media: Object.fromEntries(media) };
}

/** The folder with its media left empty, which is enough to read and check it. */
export function outlineOf({ texts, media }: Contents): CaseFolder {
  return caseFolder([
    ...Object.entries(texts).map(([path, text]): [string, Uint8Array] => [path, new TextEncoder().encode(text)]),
    ...Object.keys(media).map((path): [string, Uint8Array] => [path, new Uint8Array()]),
  ]);
}

export async function loadFolder(files: Files, stored: Contents): Promise<CaseFolder> {
  const media: [string, Uint8Array][] = [];
  for (const [path, { hash }] of Object.entries(stored.media)) media.push([path, await files.read(hash)]);
  return caseFolder([...outlineOf({ ...stored, media: {} }).files, ...media]);
}
