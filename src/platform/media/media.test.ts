import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../store/store.ts";
import { scratchFolder } from "../../store/testing/folders.ts";
import { Problem } from "../../text/message.ts";
import { extensionOf, fitsName, identify, typeOf } from "./identify.ts";
import { prepareMedia, storeMedia } from "./media.ts";

const SHRUNK = { fit: 1920, webp: true, keepSvg: true, recordings: ["mp3", "m4a", "ogg", "wav"] };
const ORIGINAL = { thumbnail: 16 };

const shipped = (name) => readFileSync(join(import.meta.dirname, "../../../content/campaigns/drowned-bell", name));
const MP3 = shipped("depths.mp3");
const FRAMES = MP3.subarray(MP3.indexOf(0xff));
const EMPTY_TAG = Buffer.from("ID3\x03\0\0\0\0\0\0");
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16"><title>Печать</title><circle r="9"/></svg>';
const canvas = (width, height, background = "blue") => sharp({ create: { width, height, channels: 3, background } });
const picture = (format, width = 64, height = 32) => canvas(width, height).toFormat(format).toBuffer();

async function animation(format, width = 64) {
  const frames = await Promise.all(["red", "blue"].map((colour) => canvas(width, 20, colour).png().toBuffer()));
  return sharp(frames, { join: { animated: true } })
    .toFormat(format)
    .toBuffer();
}

async function prepare(bytes, rules, scratch = scratchFolder()) {
  const path = join(scratch, "body");
  writeFileSync(path, bytes);
  const made = await prepareMedia({ path, name: "seal", scratch }, rules);
  return { ...made, isKept: made.path === path };
}

test.each([
  ["an MP3", MP3, "audio/mpeg"],
  ["an MP3 with no tag", FRAMES, "audio/mpeg"],
  ["an MP3 whose tag was blanked", Buffer.concat([Buffer.alloc(300), FRAMES]), "audio/mpeg"],
  ["an MP3 with padding after its tag", Buffer.concat([EMPTY_TAG, Buffer.alloc(300), FRAMES]), "audio/mpeg"],
  ["an MP3 that is only a tag", EMPTY_TAG, "audio/mpeg"],
  ["bare AAC", Buffer.from("fff15040", "hex"), "audio/aac"],
  ["FLAC", Buffer.from("fLaC\0\0\0\0"), "audio/flac"],
  ["Opus", Buffer.from(`OggS${"\0".repeat(24)}OpusHead`), "audio/ogg"],
  ["a voice memo", Buffer.from("\0\0\0\x1cftypM4A "), "audio/mp4"],
  ["a phone's film", Buffer.from("\0\0\0\x1cftypqt  "), "video/mp4"],
  ["WebM", shipped("lake.webm"), "video/webm"],
])("%s is kept as it is", async (_, bytes, type) => {
  expect(await prepare(bytes, ORIGINAL)).toMatchObject({
    type,
    isKept: true,
    bytes: bytes.length,
    size: null,
    thumbnail: null,
  });
});

test("where no video is taken, an MP4 is a sound and a WebM is refused in the caller's words", async () => {
  expect((await prepare(Buffer.from("\0\0\0\x1cftypmp42"), SHRUNK)).format).toBe("m4a");
  const refusal = new Problem("text.quoted", { text: "No." });
  await expect(prepare(shipped("lake.webm"), { ...SHRUNK, refusal })).rejects.toBe(refusal);
});

test.each([
  ["png", "image/png", true],
  ["jpeg", "image/jpeg", true],
  ["webp", "image/webp", true],
  ["gif", "image/gif", true],
  ["tiff", "image/png", false],
])("a %s is stored as %s, with a thumbnail", async (format, type, isKept) => {
  const { files, close } = await openStore(scratchFolder());
  onTestFinished(close);
  const stored = await storeMedia(files, await prepare(await picture(format), ORIGINAL));
  expect(stored).toMatchObject({ name: "seal", type, isKept, size: { width: 64, height: 32 }, animated: false });
  expect((await sharp(await files.read(stored.hash)).metadata()).mediaType).toBe(type);
  expect(await sharp(await files.read(stored.thumbnail)).metadata()).toMatchObject({
    format: "webp",
    width: 16,
    height: 8,
  });
});

test.each(["jpeg", "webp", "png"])("a %s that lies on its side is turned, and keeps its format", async (format) => {
  const lying = canvas(48, 32).extend({ left: 16, background: "red" }).withMetadata({ orientation: 6 });
  const made = await prepare(await lying.toFormat(format).toBuffer(), ORIGINAL);
  expect(made).toMatchObject({ type: `image/${format}`, size: { width: 32, height: 64 } });
  for (const path of [made.path, made.thumbnail]) {
    const { data, info } = await sharp(path).raw().toBuffer({ resolveWithObject: true });
    const topRight = (info.width - 1) * info.channels;
    expect([info.height / info.width, data[topRight] > 200, data.at(-info.channels) > 200]).toEqual([2, true, false]);
    expect((await sharp(path).metadata()).orientation ?? 1).toBe(1);
  }
});

test("a photo is shrunk to fit, as WebP or in its own format, and a small one is not enlarged", async () => {
  const photo = await canvas(4000, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const size = { width: 96, height: 1920 };
  expect(await prepare(photo, SHRUNK)).toMatchObject({ format: "webp", size });
  expect(await prepare(photo, { fit: 1920 })).toMatchObject({ format: "jpg", size });
  expect(await prepare(await picture("png"), SHRUNK)).toMatchObject({
    format: "webp",
    size: { width: 64, height: 32 },
  });
  expect((await prepare(await picture("png"), { fit: 1920 })).isKept).toBe(true);
});

test.each([
  ["gif", ORIGINAL, 64, 20],
  ["webp", ORIGINAL, 64, 20],
  ["gif", SHRUNK, 64, 20],
  ["gif", { fit: 32 }, 32, 10],
  ["webp", { ...SHRUNK, fit: 32 }, 32, 10],
])("an animated %s stays animated under %j, with the size of one frame", async (format, rules, width, height) => {
  const made = await prepare(await animation(format), rules);
  expect(made).toMatchObject({ animated: true, size: { width, height } });
  expect(await sharp(made.path).metadata()).toMatchObject({ pages: 2, width, height });
});

test("an SVG is kept where it may be and a browser would draw it, and is otherwise redrawn large", async () => {
  expect(await prepare(`\uFEFF<!-- seal -->\r\n${SVG}`, SHRUNK)).toMatchObject({ type: "image/svg+xml", isKept: true });
  expect((await prepare(SVG.replace(/xmlns="\S+"/, ""), SHRUNK)).format).toBe("webp");
  expect(await prepare(SVG, ORIGINAL)).toMatchObject({ type: "image/png", size: { width: 1024, height: 512 } });
});

test("an SVG that was saved again as UTF-8 loses the declaration of its old encoding", async () => {
  const { path } = await prepare(`<?xml version="1.0" encoding="windows-1251"?>${SVG}`, SHRUNK);
  expect(readFileSync(path, "utf8")).toBe(SVG);
});

test.each([
  ["an SVG in UTF-16", Buffer.from(`\uFEFF${SVG}`, "utf16le"), '"seal" is not UTF-8 text'],
  ["an SVG in a code page", Buffer.from(SVG.replace("Печать", "café"), "latin1"), '"seal" is not UTF-8 text'],
  ["an SVG that is cut short", SVG.slice(0, -9), '"seal" is not a picture'],
  ["nothing", "", '"seal" is not a picture'],
  ["a text whose letters look like an MP3's frame", Buffer.from("20fffb90", "hex"), '"seal" is not a picture'],
  ["a HEIC photo", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), '"seal" is not a picture'],
])("%s is refused by name", async (_, bytes, words) => {
  for (const rules of [SHRUNK, ORIGINAL]) await expect(prepare(bytes, rules)).rejects.toThrow(words);
});

test("a picture past the limits is refused before it is drawn", async () => {
  const limits = { pixels: 2000, side: 100 };
  await expect(prepare(await picture("png"), { limits })).rejects.toThrow("64×32 pixels");
  await expect(prepare(await picture("png", 101, 1), { limits })).rejects.toThrow("101×1 pixels");
  await expect(prepare(await animation("gif"), { limits, webp: true })).rejects.toThrow("too many frames");
});

test("a picture that would have to be held whole has a lower limit", async () => {
  const jpeg = await canvas(8, 8).jpeg({ progressive: true, chromaSubsampling: "4:4:4" }).toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc2]));
  for (const at of [5, 7]) jpeg.writeUInt16BE(12_000, frame + at);
  await expect(prepare(jpeg, ORIGINAL)).rejects.toThrow(/12000×12000 pixels, and the limit is 122 megapixels/);
});

test("whatever is done to a file, it is of a kind that browsers show, or is refused in words", async () => {
  const pictures = await Promise.all(["png", "jpeg", "webp", "gif", "tiff"].map((format) => picture(format, 16, 8)));
  const files = [...pictures, MP3.subarray(0, 400), shipped("lake.webm").subarray(0, 400)];
  const scratch = scratchFolder();
  const check = async (file, at, byte, length) => {
    const bytes = Buffer.from(file)
      .fill(byte, at, at + 1)
      .subarray(0, length ?? undefined);
    const made = await prepare(bytes, ORIGINAL, scratch).catch((error) => void expect(error).toBeInstanceOf(Problem));
    if (made) expect(made.type).toMatch(/^(image\/(png|jpeg|webp|gif)|(audio|video)\/\w+)$/);
  };
  const damage = [fc.constantFrom(...files), fc.nat(40), fc.nat(255), fc.option(fc.nat(200), { freq: 2 })];
  await fc.assert(fc.asyncProperty(...damage, check), { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});

test("a file fits its name if a browser would open it under that name", async () => {
  const fits = async (bytes, name) => fitsName(await identify(Buffer.from(bytes), name), name);
  const [png, bare] = [await picture("png"), SVG.replace(/xmlns="\S+"/, "")];
  const good = { "a.JPG": png, "a.wav": MP3, "a.svg": SVG };
  const bad = {
    "a.svg": png,
    "b.svg": bare,
    "a.png": SVG,
    "b.png": await picture("tiff"),
    "c.png": MP3,
    "a.mp3": "404",
  };
  for (const [name, bytes] of Object.entries(good)) expect(await fits(bytes, name), name).toBe(true);
  for (const [name, bytes] of Object.entries(bad)) expect(await fits(bytes, name), name).toBe(false);
});

test.each(["png", "jpg", "svg", "mp3", "m4a", "ogg", "flac", "aac", "wav", "webm"])(
  "the type of a %s gives its extension back",
  (format) => {
    expect(extensionOf(typeOf(`media/a.${format}`))).toBe(format);
  },
);
