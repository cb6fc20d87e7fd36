import { mediaType } from "./media.ts";

/** So much of a file's start tells what it is. */
const OPENING_BYTES = 4096;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these match the bytes that open a file
const OPENINGS: [extension: string, opening: RegExp][] = [
  [".png", /^\x89PNG/],
  [".jpg", /^\xff\xd8\xff/],
  [".webp", /^RIFF.{4}WEBP/s],
  [".m4a", /^.{4}ftyp(M4A|M4B|mp4|iso|dash|3gp)/s],
  [".mp3", /^(ID3[\x02-\x04]|\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/],
  [".ogg", /^OggS/],
  [".wav", /^RIFF.{4}WAVE/s],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

/** An SVG that was copied out of a web page names no namespace, and no browser draws it as a picture. */
function isDrawing(text: string): boolean {
  const root = /<svg\b[^>]*>/.exec(text)?.[0];
  return /^\s*<(\?xml|!--|!doctype svg|svg)/i.test(text) && (root === undefined || /xmlns\s*=/.test(root));
}

/** What a file is, whatever its name says. */
export function extensionByContent(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, OPENING_BYTES);
  const signs = String.fromCharCode(...start);
  const known = OPENINGS.find(([, opening]) => opening.test(signs));
  return known?.[0] ?? (isDrawing(Buffer.from(start).toString()) ? ".svg" : undefined);
}

/** Browsers tell one photo format from another, and one sound from another, but take an SVG by its name alone. */
export function fitsItsName(path: string, bytes: Uint8Array): boolean {
  const family = (name: string): string | undefined => mediaType(name)?.replace(/\/(?!svg).*/, "");
  return family(extensionByContent(bytes) ?? "") === family(path);
}
