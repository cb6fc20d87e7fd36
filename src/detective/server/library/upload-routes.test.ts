import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { openVenue } from "../../../server/testing/venue.ts";
import { sample, silence, textOf, zipOf } from "../../case/testing/sample.ts";

const venue = await openVenue();
afterAll(venue.close);
const { cookie } = await venue.account("Ann", "author");

async function post(path, body, language = "en") {
  const headers = { cookie, "content-type": "application/octet-stream", "accept-language": language };
  return (await fetch(`${venue.origin}/api/drafts/${path}`, { method: "POST", body, headers })).json();
}
const get = async (path, headers) => (await venue.request("GET", `/api/drafts/${path}`, { cookie, headers })).json();
const stored = ({ hash }) => venue.server.store.files.read(hash);
const svg = textOf("media/cover.svg");
const canvas = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });

test.each([
  ["a drawing", Buffer.from(svg), ".svg"],
  ["a WAV", silence(), ".wav"],
  ["a voice memo", Buffer.from("\0\0\0\x1cftypM4A "), ".m4a"],
  ["an MP3 that opens with padding", Buffer.from("0000fffb90", "hex"), ".mp3"],
])("%s is kept as it is", async (_, bytes, extension) => {
  const upload = await post("media", bytes);
  expect([upload.extension, await stored(upload)]).toEqual([extension, bytes]);
});

test("a drawing with no namespace, which no browser would show, is redrawn", async () => {
  expect((await post("media", svg.replace(/xmlns="\S+"/, ""))).extension).toBe(".webp");
});

test.each([
  ["nothing", Buffer.alloc(0)],
  ["a drawing that is cut short", Buffer.from(svg.slice(0, -9))],
  ["a HEIC photo", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
])("%s is refused", async (_, bytes) => expect(await post("media", bytes)).toMatchObject({ code: "not-media" }));

test("a drawing in UTF-16 is refused by its name", async () => {
  const { message } = await post("media?name=plan.svg", Buffer.from(`\uFEFF${svg}`, "utf16le"));
  expect(message).toBe('"plan.svg" is not UTF-8 text: save it as UTF-8.');
});

test("an import shrinks a camera's photo under its own name, and leaves out what is no picture", async () => {
  const photo = await canvas(4000, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const small = await canvas(100, 100).jpeg().toBuffer();
  const { draft } = await post(
    "import",
    await zipOf(sample({ "photo.jpg": photo, "small.jpg": small, "lost.png": "404" }).files),
  );
  const { media } = await get(draft);
  expect(await sharp(await stored(media["photo.jpg"])).metadata()).toMatchObject({
    format: "jpeg",
    width: 96,
    height: 1920,
  });
  expect([await stored(media["small.jpg"]), media["lost.png"]]).toEqual([small, undefined]);
});

test("a zip that declares too much text is refused before it is unpacked", async () => {
  const zip = await zipOf([["case.yaml", Buffer.alloc(9 * 2 ** 20)]]);
  // Unpacking would find this damage.
  zip.fill(0xff, 100, 200);
  expect(await post("import", zip)).toMatchObject({ code: "case-too-large" });
});

test("a draft's findings are in each request's language", async () => {
  const { draft } = await post("import?keep=broken", await zipOf(sample({ "documents/notebook.en.md": null }).files));
  const told = async (language) =>
    (await get(`${draft}/check`, { "accept-language": language })).verdicts.findings[0].message;
  expect([await told("ru"), await told("en")]).toEqual(["файла нет", "the file is missing"]);
});

test("a case with a text that is not UTF-8 is refused in the caller's language, even as broken", async () => {
  const file = "documents/notebook.en.md";
  const zip = await zipOf(sample({ [file]: Buffer.from("£50 at the café", "latin1") }).files);
  expect(await post("import?keep=broken", zip, "ru")).toMatchObject({
    draft: null,
    mendable: false,
    findings: [
      { code: "CASE_ENCODING", file, message: `«${file}» — не текст в UTF-8: сохраните его в кодировке UTF-8.` },
    ],
  });
});
