import { expect, test } from "vitest";
import { readZip, writeZip } from "./zip.ts";

const LIMITS = { maxFiles: 5, maxBytes: 10_000 };
const zipOf = (...paths: string[]) => writeZip(paths.map((path) => [path, Buffer.from(`in ${path.length}`)]));

/** The writer refuses bad names, so they are put in afterwards, byte for byte. */
function renamed(zip: Buffer, from: string, to: Buffer): Buffer {
  return Buffer.from(zip.toString("latin1").replaceAll(from, to.toString("latin1")), "latin1");
}

test("what is written is read back", async () => {
  const files = new Map([
    ["a.json", Buffer.from("{}")],
    ["карты/b.png", Buffer.from([1, 2])],
  ]);
  expect(await readZip(await writeZip(files), LIMITS)).toEqual(files);
});

test("a Mac's wrapping folder, shadow files and decomposed letters are forgiven", async () => {
  const zip = await zipOf("x/a.json", `x/${"й".normalize("NFD")}.png`, "x/.DS_Store", "__MACOSX/x/._a.json");
  expect([...(await readZip(zip, LIMITS)).keys()]).toEqual(["a.json", "й.png"]);
});

test("Windows's backslashes and code page are forgiven", async () => {
  const zip = renamed(
    await zipOf("a.json", "m/NNN", "Thumbs.db"),
    "m/NNN",
    Buffer.from([0x6d, 0x5c, 0xab, 0xa5, 0xe1]),
  );
  expect([...(await readZip(zip, LIMITS)).keys()]).toEqual(["a.json", "m/лес"]);
});

test.each(["../up.txt", "/root.txt", "C:\\my.txt", "a\\..\\..\\b"])("the entry %s is refused", async (name) => {
  const zip = renamed(await zipOf("NNNNNNNNN"), "NNNNNNNNN", Buffer.from(name));
  await expect(readZip(zip, LIMITS)).rejects.toThrow(/points outside/);
});

test("a truncated, damaged or oversized archive is refused", async () => {
  const zip = await writeZip([["a.png", Buffer.from("PIXELS")]]);
  await expect(readZip(zip.subarray(0, -9), LIMITS)).rejects.toThrow(/cut short/);
  await expect(readZip(renamed(zip, "PIXELS", Buffer.from("PIXIES")), LIMITS)).rejects.toThrow(/"a.png".*damaged/);
  await expect(readZip(await writeZip([["a", Buffer.alloc(10_001)]]), LIMITS)).rejects.toThrow(/too large/);
  await expect(readZip(await zipOf(..."abcdef"), LIMITS)).rejects.toThrow(/more than 5 files/);
});

test("an archive packed with bzip2 is refused by the name of its entry, in either language", async () => {
  const zip = await writeZip([["map.png", Buffer.from("PIXELS")]]);
  zip.writeUInt16LE(12, zip.indexOf("PK\x01\x02") + 10);
  const refusal = await readZip(zip, LIMITS).catch((error) => error);
  expect(refusal.say("en")).toMatch(/^"map.png" .* unusual method.*Deflate/);
  expect(refusal.say("ru")).toMatch(/^«map.png» .* редким методом.*Deflate/);
});
