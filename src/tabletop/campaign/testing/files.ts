import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { withScratch } from "../../../platform/media/scratch.ts";

export const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
export const jsonBytes = (value) => Buffer.from(JSON.stringify(value));
export const xy = (x, y) => ({ x, y });

/** Lends the bytes as a file on the disk, as an upload is. */
export function asUpload(name, bytes, use) {
  return withScratch(tmpdir(), async (scratch) => {
    const path = join(scratch, "body");
    await writeFile(path, bytes);
    return use({ path, name, scratch, size: bytes.length });
  });
}

export function picture(width, height, format = "png", background = "#805030") {
  return sharp({ create: { width, height, channels: 3, background } })
    .toFormat(format)
    .toBuffer();
}

/** A few bytes whose header claims any size. */
export async function pngClaiming(width, height) {
  const png = await picture(1, 1);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** A 6 by 4 room cut from a larger map at (10, 20), with a door in its north wall, a pillar and a lamp. */
export function cellar(changes = {}) {
  return { ...JSON.parse(sample("cellar.dd2vtt")), ...changes };
}

function placesIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

/** The document with a few of its values replaced or left out. */
export function mangled(document) {
  const odd = fc.constantFrom(undefined, null, "", "7", "__proto__", -1, 0, 1e-9, 1999, 99_999, 1e308, [], {}, true);
  const places = placesIn(document);
  const numbers = places.filter((path) => typeof path.reduce((inner, key) => inner[key], document) === "number");
  const change = fc.oneof(
    fc.tuple(fc.constantFrom(...places), fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 1 }))),
    // Strange numbers pass the schema, and so reach the code behind it.
    fc.tuple(fc.constantFrom(...numbers), fc.oneof(fc.integer({ min: -3, max: 2000 }), fc.float({ min: 0, max: 1 }))),
  );
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const copy = structuredClone(document);
    for (const [path, value] of changes) {
      const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
      if (holder && typeof holder === "object") holder[path.at(-1)] = structuredClone(value);
    }
    return jsonBytes(copy);
  });
}

/** The bytes with a few of them overwritten, and sometimes cut short. */
export function damaged(bytes) {
  const place = fc.nat(bytes.length - 1);
  const blows = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  return fc.tuple(blows, fc.option(place, { freq: 2 })).map(([changes, end]) => {
    const copy = Buffer.from(bytes);
    for (const [at, byte] of changes) copy[at] = byte;
    return copy.subarray(0, end ?? undefined);
  });
}
