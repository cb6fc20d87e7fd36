import { z } from "zod";
import { Refused } from "../../../access/refused.ts";
import type { Files } from "../../../store/files.ts";
import type { CaseOnDisk } from "../../case/disk.ts";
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

export function badPath(path: string): Refused {
  return new Refused(400, "malformed", { detail: { code: "refusal.bad-path", values: { path } } });
}

/** Refuses what could not be exported as a zip and imported again. */
export function checkContents({ texts, media }: Contents): void {
  const sizes = [
    ...Object.entries(texts).map(([path, text]): [string, number] => [path, Buffer.byteLength(text)]),
    ...Object.entries(media).map(([path, { size }]): [string, number] => [path, size]),
  ];
  refuseIfTooLarge(sizes);
  for (const [path] of sizes) {
    const isPlain = path === pathKey(path) && !/^$|^[a-z]:|(^|\/)\.\.(\/|$)|\0/.test(path);
    if (!isPlain || isText(path) === Object.hasOwn(media, path)) throw badPath(path);
  }
}

export async function storeFolder(files: Files, folder: CaseOnDisk): Promise<Contents> {
  const media = new Map<string, Contents["media"][string]>();
  for (const [key, { path, size }] of Object.entries(folder.media)) {
    media.set(key, { hash: await files.putFile(path), size });
  }
  return { texts: folder.texts, media: Object.fromEntries(media) };
}
