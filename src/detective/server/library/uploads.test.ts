import sharp from "sharp";
import { expect, test } from "vitest";
import { sample, silence, textOf } from "../../case/testing/sample.ts";
import { prepareImport, prepareUpload } from "./uploads.ts";

const svg = textOf("media/cover.svg");
const canvas = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });

test.each([
  ["a drawing", Buffer.from(svg), ".svg"],
  ["a drawing in UTF-16", Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${svg}`, "utf16le"), ".svg"],
  ["a WAV", silence(), ".wav"],
  ["a voice memo", Buffer.from("\0\0\0\x1cftypM4A "), ".m4a"],
  ["an MP3 that opens with padding", Buffer.from("0000fffb90", "hex"), ".mp3"],
])("%s is kept as it is", async (_, bytes, extension) => {
  expect(await prepareUpload(bytes)).toEqual({ bytes, extension });
});

test("a drawing with no namespace, which no browser would show, is redrawn", async () => {
  expect((await prepareUpload(Buffer.from(svg.replace(/xmlns="\S+"/, "")))).extension).toBe(".webp");
});

test.each([
  ["nothing", Buffer.alloc(0)],
  ["a drawing that is cut short", Buffer.from(svg.slice(0, -9))],
  ["a HEIC photo", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
])("%s is refused", (_, bytes) => expect(prepareUpload(bytes)).rejects.toMatchObject({ code: "not-media" }));

test("an import shrinks a camera's photo under its own name, and leaves out what is no picture", async () => {
  const padded = async (picture) => Buffer.concat([await picture.jpeg().toBuffer(), Buffer.alloc(2 ** 20)]);
  const photo = await padded(canvas(4000, 200).withMetadata({ orientation: 6 }));
  const small = await padded(canvas(100, 100));
  const folder = await prepareImport(sample({ "photo.jpg": photo, "small.jpg": small, "media/cover.svg": "404" }));
  expect(await sharp(folder.get("photo.jpg")).metadata()).toMatchObject({ format: "jpeg", width: 96, height: 1920 });
  expect([folder.get("small.jpg") === small, folder.get("media/cover.svg")]).toEqual([true, undefined]);
});
