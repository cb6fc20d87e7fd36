import { decodeText } from "../../text/decode.ts";
import type { Mistake } from "../../text/mistake.ts";
import { badFile, mustWeigh } from "../campaign/bad-file.ts";
import type { Media } from "../campaign/campaign.ts";
import { LIMITS } from "../campaign/limits.ts";

/** A file that has been looked into and found sound, and is not stored yet. */
export interface Upload extends Pick<Media, "name" | "type" | "size"> {
  bytes: Uint8Array;
  thumbnail: Uint8Array | null;
}

const THUMBNAIL = 384;
/** An SVG icon often calls itself 24 pixels wide, and would make a blurred token. */
const LEAST_DRAWING = 1024;
const MOST_DRAWING_BYTES = 16 * 2 ** 20;
const SHOWN_AS_IS = ["png", "jpeg", "webp", "gif"];

/** By their first bytes, read as Latin-1. A name proves nothing. */
const RECORDINGS: [RegExp, string][] = [
  [/^.{4}ftypM4[AB]/s, "audio/mp4"],
  [/^.{4}ftyp(?!avi[fs]|hei[cx]|mif1)/s, "video/mp4"],
  [/^.Eß£.*V_(VP|AV1|MPEG)/s, "video/webm"],
  [/^.Eß£/s, "audio/webm"],
  // What is left where a tag was stripped is zeros.
  [/^(ID3|\0*ÿ[âãòóúû])/, "audio/mpeg"],
  [/^ÿ[ñù]/, "audio/aac"],
  [/^OggS/, "audio/ogg"],
  [/^fLaC/, "audio/flac"],
  [/^RIFF.{4}WAVE/s, "audio/wav"],
];

/** The SVG reader knows UTF-8 alone. The declaration goes, since it names the encoding that the file had. */
function asUtf8(drawing: Uint8Array): Uint8Array {
  return Buffer.from(decodeText(drawing).replace(/^\s*<\?xml[^>]*\?>/, ""));
}

export async function examinePicture(
  name: string,
  original: Uint8Array,
  refusal = badFile("not-a-picture", { name }),
): Promise<Upload> {
  const { default: sharp } = await import("sharp");
  const unreadable = (): never => {
    throw refusal;
  };
  if (original.length === 0) unreadable();
  const options = { limitInputPixels: false, failOn: "error", autoOrient: true } as const;
  const look = async (source: Uint8Array) => ({ source, stated: await sharp(source, options).metadata() });
  const { source, stated } = await look(original)
    .catch(() => (original.length <= MOST_DRAWING_BYTES ? look(asUtf8(original)) : unreadable()))
    .catch(unreadable);
  const { format } = stated;
  const scale = format === "svg" ? Math.max(1, LEAST_DRAWING / Math.max(stated.width, stated.height)) : 1;
  const picture = sharp(source, { ...options, density: 72 * scale });
  const { width, height } = (await picture.metadata().catch(unreadable)).autoOrient;
  if (width * height > LIMITS.pixels || Math.max(width, height) > LIMITS.side) {
    throw badFile("too-many-pixels", { name, width, height, megapixels: LIMITS.pixels / 1e6, side: LIMITS.side });
  }
  // Anything else is redrawn as PNG, so that no uploaded markup ever reaches a browser.
  const asIs = SHOWN_AS_IS.includes(format);
  const bytes = asIs ? original : await picture.clone().png().toBuffer().catch(unreadable);
  const small = picture.resize(THUMBNAIL, THUMBNAIL, { fit: "inside", withoutEnlargement: true }).webp({ effort: 1 });
  const thumbnail = await small.toBuffer().catch(unreadable);
  return { name, type: `image/${asIs ? format : "png"}`, size: { width, height }, bytes, thumbnail };
}

export async function examineFile(name: string, bytes: Uint8Array, refusal?: Mistake): Promise<Upload> {
  mustWeigh(name, bytes.length, LIMITS.fileBytes);
  const head = Buffer.from(bytes.subarray(0, 8192)).toString("latin1");
  const type = RECORDINGS.find(([signature]) => signature.test(head))?.[1];
  return type ? { name, type, size: null, bytes, thumbnail: null } : examinePicture(name, bytes, refusal);
}
