import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileTypeFromBuffer, fileTypeFromFile } from "file-type";
import mime from "mime";
import { decodeText } from "../../text/decode.ts";
import { Problem } from "../../text/message.ts";

/** What every browser shows or plays, by extension. */
export const PICTURES = ["png", "jpg", "webp", "gif"];
export const RECORDINGS = ["mp3", "m4a", "aac", "ogg", "flac", "wav", "mp4", "webm"];

/** Formats that a browser opens as it does their better-known kin. */
const KIN = {
  png: ["apng"],
  ogg: ["oga", "ogv", "opus"],
  m4a: ["m4b"],
  mp4: ["m4v", "mov", "3gp", "3g2"],
  webm: ["mkv"],
};
const HEAD_BYTES = 4096;
const MAX_SVG_MB = 16;

/** `format` is the usual extension, with no dot. An SVG's `text` lacks its XML declaration. */
export type Identity =
  | { kind: "picture" | "recording"; format: string }
  | { kind: "svg"; format: "svg"; text: string; encoding: string; hasNamespace: boolean };

/** The MIME type of a file name or an extension. */
export function typeOf(name: string): string | undefined {
  return mime.getType(name)?.replace("/x-", "/");
}

/** With no dot. The library's own first choice for an MP3 is `mpga`. */
export function extensionOf(type: string): string {
  return RECORDINGS.find((format) => typeOf(format) === type) ?? mime.getExtension(type) ?? "bin";
}

async function startOf(file: string | Uint8Array, length: number): Promise<Buffer> {
  return typeof file === "string"
    ? buffer(createReadStream(file, { end: length - 1 }))
    : Buffer.from(file.subarray(0, length));
}

async function identifySvg(file: string | Uint8Array, name: string): Promise<Identity | undefined> {
  const bytes = await startOf(file, MAX_SVG_MB * 2 ** 20 + 1);
  if (bytes.length > MAX_SVG_MB * 2 ** 20) throw new Problem("media.svg-too-large", { name, limit: MAX_SVG_MB });
  const whole = decodeText(bytes, name);
  const [declaration = ""] = /^\s*<\?xml[^>]*>/.exec(whole) ?? [];
  const [root] = /<svg\b[^<>]*/.exec(whole) ?? [];
  if (!root) return undefined;
  const encoding = /encoding\s*=\s*["']([\w-]+)/.exec(declaration)?.[1]?.toLowerCase() ?? "utf-8";
  const text = whole.slice(declaration.length);
  return { kind: "svg", format: "svg", text, encoding, hasNamespace: /xmlns\s*=/.test(root) };
}

/** What a file is by its content, given its path or its bytes. `name` is only for refusing an SVG that is not UTF-8. */
export async function identify(file: string | Uint8Array, name: string): Promise<Identity | undefined> {
  const head = (await startOf(file, HEAD_BYTES)).toString("latin1");
  // The library knows no text format. Without its zeros, UTF-16 is recognised too, and can be refused as such.
  if (/^\W{0,3}\s*<(\?xml|!--|!doctype svg|svg)/i.test(head.replaceAll("\0", ""))) return identifySvg(file, name);
  // An MP3 may have padding after its tag or in place of it. Searched that far, any other file might pass for one.
  const options = { mpegOffsetTolerance: head.startsWith("ID3") ? HEAD_BYTES : head.search(/[^\0]/) };
  const found = await (typeof file === "string" ? fileTypeFromFile(file, options) : fileTypeFromBuffer(file, options));
  // The library skips an MP3's tag and looks for sound behind it, which an empty clip lacks.
  if (!found)
    return head.startsWith("ID3") && head.charCodeAt(3) <= 4 ? { kind: "recording", format: "mp3" } : undefined;
  const format = Object.entries(KIN).find(([, kin]) => kin.includes(found.ext))?.[0] ?? found.ext;
  if (RECORDINGS.includes(format)) return { kind: "recording", format };
  return found.mime.startsWith("image/") ? { kind: "picture", format } : undefined;
}

/** Browsers tell one picture format from another, and one sound from another, but take an SVG by its name alone. */
export function fitsName(identity: Identity | undefined, name: string): boolean {
  const type = typeOf(name) ?? "";
  // An SVG that was copied out of a web page names no namespace, and no browser draws it as a picture.
  if (type === typeOf("svg")) return identity?.kind === "svg" && identity.hasNamespace;
  if (type.startsWith("image/")) return PICTURES.includes(identity?.format ?? "");
  return /^(audio|video)\//.test(type) && identity?.kind === "recording";
}
