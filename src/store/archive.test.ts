import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { say } from "../text/message.ts";
import { withZip, zipStream } from "./archive.ts";
import { scratchFolder } from "./testing/folders.ts";

const LIMITS = { maxFiles: 5, maxBytes: 10_000 };
const [FAT, UNIX, NTFS] = [0, 3, 10];
const FON_CP866 = Buffer.from([0xe4, 0xae, 0xad]);

const write = (entries) => buffer(zipStream(entries));
const zipOf = (...paths) => write(paths.map((path) => [path, `in ${path.length}`]));
const pathsIn = (zip) => withZip(zip, LIMITS, async ({ entries }) => entries.map(({ path }) => path));
const readFirst = (zip, limit = 100) => withZip(zip, LIMITS, ({ entries }) => entries[0].read(limit));
const directoryOf = (zip) => zip.indexOf("PK\x01\x02");

/** The writer refuses bad names, so they are put in afterwards, byte for byte. */
function renamed(zip, from, to) {
  return Buffer.from(zip.toString("latin1").replaceAll(from, Buffer.from(to).toString("latin1")), "latin1");
}

async function named(name, { host, flagged = false }) {
  const blank = "N".repeat(Buffer.from(name).length);
  const zip = renamed(await zipOf(blank), blank, name);
  zip[directoryOf(zip) + 5] = host;
  zip.writeUInt16LE(flagged ? 0x800 : 0, directoryOf(zip) + 8);
  return zip;
}

test("texts, bytes and files are written, and read back from the disk by names as people see them", async () => {
  const folder = scratchFolder();
  const [map, path] = [join(folder, "map"), join(folder, "a.zip")];
  writeFileSync(map, "PIXELS");
  writeFileSync(
    path,
    await write(Object.entries({ "a.json": "{}", "Карты/й.png": { path: map }, b: Buffer.from("b"), B: "B" })),
  );
  await withZip(path, LIMITS, async ({ entries, find }) => {
    expect(entries.map(({ size }) => size)).toEqual([2, 6, 1, 1]);
    expect(readFileSync(await find("./карты\\Й.PNG".normalize("NFD")).unpack(folder), "utf8")).toBe("PIXELS");
    expect((await Promise.all(["A.json", "b", "B"].map((name) => find(name).read(9)))).join()).toBe("{},b,B");
    expect(find("c")).toBeUndefined();
  });
});

test("a file that cannot be read fails the stream", async () => {
  await expect(write([["a", { path: join(scratchFolder(), "gone") }]])).rejects.toMatchObject({ code: "ENOENT" });
});

test("a Mac's wrapping folder, shadow files and decomposed letters are forgiven", async () => {
  const zip = await zipOf("x/a.json", `x/${"й".normalize("NFD")}.png`, "x/.DS_Store", "__MACOSX/x/._a.json");
  expect(await pathsIn(zip)).toEqual(["a.json", "й.png"]);
});

test("Windows's backslashes and litter are forgiven", async () => {
  expect(await pathsIn(renamed(await zipOf("a.json", "m/NNN", "Thumbs.db"), "m/NNN", "m\\NNN"))).toEqual([
    "a.json",
    "m/NNN",
  ]);
});

test.each([
  ["code page 866 from DOS, which is valid UTF-8 too", FON_CP866, { host: FAT }],
  ["code page 866 from Windows", FON_CP866, { host: NTFS }],
  ["UTF-8 from a Mac", "фон", { host: UNIX }],
  ["flagged UTF-8 from Windows", "фон", { host: FAT, flagged: true }],
])("a name in %s is read", async (_, name, how) => {
  expect(await pathsIn(await named(name, how))).toEqual(["фон"]);
});

test.each([
  ["its own", "???", "фон"],
  ["an older", "old", "???"],
])("a Unicode field counts only for its own name: with %s", async (_, madeFor, path) => {
  const field = Buffer.concat([Buffer.from([0x75, 0x70, 11, 0, 1, 0, 0, 0, 0]), Buffer.from("фон")]);
  field.writeUInt32LE(crc32(madeFor), 5);
  // The field takes the place of the name's tail.
  const zip = await named(Buffer.concat([Buffer.from("???"), field]), { host: FAT });
  const at = directoryOf(zip);
  zip.writeUInt16LE(3, at + 28);
  zip.writeUInt16LE(zip.readUInt16LE(at + 30) + field.length, at + 30);
  expect(await pathsIn(zip)).toEqual([path]);
});

test("a name from any other system that is not UTF-8 is refused", async () => {
  await expect(pathsIn(await named([0xab, 0xa5, 0xe1], { host: UNIX }))).rejects.toThrow(/not UTF-8/);
});

test.each(["../up.txt", "/root.txt", "C:\\my.txt", "a\\..\\..\\b"])("the entry %s is refused", async (name) => {
  await expect(pathsIn(await named(name, { host: UNIX }))).rejects.toThrow(/points outside/);
});

test("a truncated or oversized archive is refused before anything is unpacked", async () => {
  await expect(pathsIn((await zipOf("a")).subarray(0, -9))).rejects.toThrow(/cut short/);
  await expect(pathsIn(await write([["a", Buffer.alloc(10_001)]]))).rejects.toThrow(/too large/);
  await expect(pathsIn(await zipOf(..."abcdef"))).rejects.toThrow(/more than 5 files/);
});

test("an entry that is damaged, too long, or longer than it declares is refused by name", async () => {
  const zip = await write([["a.png", "PIXELS"]]);
  await expect(readFirst(renamed(zip, "PIXELS", "PIXIES"))).rejects.toThrow(/"a.png".*damaged/);
  await expect(readFirst(zip, 5)).rejects.toThrow(/"a.png" is larger/);
  const lying = await write([["a.txt", Buffer.alloc(100_000)]]);
  lying.writeUInt32LE(10, directoryOf(lying) + 24);
  await expect(readFirst(lying)).rejects.toThrow(/"a.txt".*damaged/);
});

test("an archive packed with bzip2 is refused by the name of its entry, in either language", async () => {
  const zip = await zipOf("map.png");
  zip.writeUInt16LE(12, directoryOf(zip) + 10);
  const refusal = await pathsIn(zip).catch((error) => error);
  expect(say(refusal, "en")).toMatch(/^"map.png" .* unusual method.*Deflate/);
  expect(say(refusal, "ru")).toMatch(/^«map.png» .* редким методом.*Deflate/);
});
