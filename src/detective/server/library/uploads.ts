import type { Sharp } from "sharp";
import { Refused } from "../../../access/refused.ts";
import { decodeText } from "../../../text/decode.ts";
import { type CaseFolder, caseFolder } from "../../case/folder.ts";
import { isKind, mediaType } from "../../case/media.ts";
import { extensionByContent, fitsItsName } from "../../case/openings.ts";

/** Every phone in the bar fetches a picture over the same Wi-Fi, and the hall screen needs no more. */
const LONGEST_SIDE = 1920;
const HEAVY_BYTES = 2 ** 20;

async function fitted(picture: Uint8Array): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  return sharp(picture).rotate().resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true });
}

/** Browsers draw an SVG in any encoding, but the library reads UTF-8 alone. */
async function checkDrawing(drawing: Buffer): Promise<void> {
  await (await fitted(Buffer.from(decodeText(drawing).replace(/^<\?xml[^>]*\?>/, "")))).metadata();
}

/** An upload as a case keeps it. Its content decides what it is, and a photo is turned upright and shrunk. */
export async function prepareUpload(upload: Buffer): Promise<{ bytes: Uint8Array; extension: string }> {
  const extension = extensionByContent(upload) ?? "";
  try {
    if (extension === ".svg") await checkDrawing(upload);
    if (extension === ".svg" || isKind(extension, "audio")) return { bytes: upload, extension };
    return { bytes: await (await fitted(upload)).webp({ quality: 88 }).toBuffer(), extension: ".webp" };
  } catch {
    throw new Refused(422, "not-media");
  }
}

async function lightened(path: string, bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes.length <= HEAVY_BYTES || !isKind(path, "image") || path.endsWith(".svg")) return bytes;
  const picture = await fitted(bytes);
  const { width, height } = await picture.metadata();
  return Math.max(width, height) > LONGEST_SIDE ? picture.toBuffer() : bytes;
}

/** An imported case as a draft keeps it: with its heavy photos shrunk, and without media that no browser would open. */
export async function prepareImport({ files }: CaseFolder): Promise<CaseFolder> {
  const kept: CaseFolder["files"] = [];
  for (const [path, bytes] of files.filter(([path, bytes]) => !mediaType(path) || fitsItsName(path, bytes))) {
    // Browsers show much that the library refuses, such as a JPEG with no last row.
    kept.push([path, await lightened(path, bytes).catch(() => bytes)]);
  }
  return caseFolder(kept);
}
