import { readdirSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { withZip, zipStream } from "../../store/archive.ts";
import { Problem } from "../../text/message.ts";
import { LIMITS } from "../campaign/limits.ts";
import { asUpload, damaged, jsonBytes, mangled, pngClaiming, sample } from "../campaign/testing/files.ts";
import { unpackCampaign } from "./archive.ts";
import { checkCampaign } from "./check.ts";
import { openClub } from "./testing/club.ts";

const FROZEN = sample("mill-v1.ttrpg.zip");
const MILL = JSON.parse(sample("records-v1.json")).find(({ kind }) => kind === "campaign").data.campaign;
const writeZip = (files) => buffer(zipStream(files));
const unzip = (zip) =>
  withZip(
    zip,
    { maxFiles: 100, maxBytes: 1e8 },
    async ({ entries }) =>
      new Map(await Promise.all(entries.map(async (entry) => [entry.path, await entry.read(1e8)]))),
  );
const entries = await unzip(FROZEN);
const manifest = JSON.parse(entries.get("campaign.json"));

const zipWith = (changes) =>
  writeZip(Object.entries({ ...Object.fromEntries(entries), ...changes }).filter(([, bytes]) => bytes));
const zipSaying = (changes) => zipWith({ "campaign.json": jsonBytes({ ...manifest, ...changes }) });
/** The writer refuses odd names, so they are put in afterwards, byte for byte. */
const retyped = (zip, from, to) => Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

const club = await openClub();
afterAll(() => club.close());

async function send(body, lang = "en") {
  const headers = { cookie: club.master.cookie, "content-type": "application/zip", "accept-language": lang };
  const reply = await fetch(`${club.origin}/api/campaigns/import`, { method: "POST", headers, body });
  return { status: reply.status, ...(await reply.json()) };
}

async function exported(id) {
  const reply = await club.request("GET", `/api/campaigns/${id}/archive`, club.master);
  return { disposition: reply.headers.get("content-disposition"), zip: Buffer.from(await reply.arrayBuffer()) };
}

async function expectTheMill(zip) {
  const { id } = await send(zip);
  const { campaign: contents, files } = await club.must("GET", `/api/campaigns/${id}`);
  expect(contents).toEqual(MILL);
  expect(Object.values(files).map(({ name }) => name)).toEqual(["мельник.webp", "двор.png", "тишина.wav"]);
  const map = await club.request("GET", `/api/campaigns/${id}/files/map`, club.master);
  expect(Buffer.from(await map.arrayBuffer())).toEqual(entries.get("media/map.png"));
  await club.must("DELETE", `/api/campaigns/${id}`);
}

test("an archive of the first version imports whole", () => expectTheMill(FROZEN));

test("an export holds the campaign and its media, and its saves stay with the original", async () => {
  const { id } = await send(FROZEN);
  await (await club.launch(id)).save("Secret evening");
  const { zip, disposition } = await exported(id);
  expect(decodeURIComponent(disposition)).toBe("attachment; filename*=UTF-8''Старая мельница.ttrpg.zip");
  expect(await unzip(zip)).toEqual(entries);

  const copy = await send(zip);
  expect(copy.id).not.toBe(id);
  expect(await club.saves(copy.id)).toEqual([]);
  expect(await club.saves(id)).toMatchObject([{ name: "Secret evening" }]);
  const listed = (await club.must("GET", "/api/campaigns")).map(({ name, saves }) => [name, saves]);
  expect(Object.fromEntries(listed)).toEqual({ "Старая мельница": 1, "Старая мельница (2)": 0 });
  for (const each of [id, copy.id]) await club.must("DELETE", `/api/campaigns/${each}`);
});

test("the demo survives the journey with its video and music", async () => {
  const id = await club.demo();
  const [original, { zip }] = [await club.must("GET", `/api/campaigns/${id}`), await exported(id)];
  await club.must("DELETE", `/api/campaigns/${id}`);
  expect(await club.must("GET", `/api/campaigns/${(await send(zip)).id}`)).toEqual(original);
});

describe("an archive that was unpacked and zipped again", () => {
  const inside = (folder) => [...entries].map(([path, bytes]) => [folder + path, bytes]);
  const litter = Buffer.from([0, 5, 22, 7]);

  test("by macOS imports", async () => {
    const folder = "Мой край.ttrpg/".normalize("NFD");
    const shadows = inside(`__MACOSX/${folder}`).map(([path]) => [path.replace(/[^/]+$/, "._$&"), litter]);
    await expectTheMill(await writeZip([...shadows, [`${folder}.DS_Store`, litter], ...inside(folder)]));
  });

  test("by a Russian Windows imports", async () => {
    const files = { ...manifest.files, map: { ...manifest.files.map, path: "media/фон.png" } };
    const contents = { ...Object.fromEntries(inside("NNN/")), "NNN/campaign.json": jsonBytes({ ...manifest, files }) };
    const renamed = Object.entries(contents).map(([path, bytes]) => [path.replace("map.png", "FFF.png"), bytes]);
    let zip = await writeZip([...renamed, ["NNN/media/Thumbs.db", litter], ["NNN/desktop.ini", litter]]);
    zip = retyped(retyped(zip, "NNN/media/", "NNN/media\\"), "NNN/", "\x8b\xa5\xe1\\");
    // In code page 866 this is «фон», and by chance it is valid UTF-8 too.
    zip = retyped(zip, "FFF.png", "\xe4\xae\xad.png");
    // In the directory, byte 5 of an entry names its host, and byte 9 holds the UTF-8 flag.
    for (const { index } of zip.toString("latin1").matchAll("PK\x01\x02")) [zip[index + 5], zip[index + 9]] = [0, 0];
    await expectTheMill(zip);
  });

  test("beside other files, in capitals, and saved by Notepad imports", async () => {
    const notepad = Buffer.from(`\uFEFF${JSON.stringify(manifest, null, 2).replaceAll("\n", "\r\n")}`);
    const files = inside("mill/").map(([path, bytes]) => [path.toUpperCase(), /json/.test(path) ? notepad : bytes]);
    await expectTheMill(await writeZip([["read me.txt", litter], ...files]));
  });

  test("without one picture imports, launches, and the check names what lacks it", async () => {
    const { id } = await send(await zipWith({ "media/map.png": null }));
    expect(await club.must("GET", `/api/campaigns/${id}/check`)).toMatchObject([{ kind: "missing-file", id: "yard" }]);
    expect((await club.api("POST", `/api/campaigns/${id}/shows`, {})).status).toBe(200);
  });
});

describe("a bad archive", () => {
  /** Sets a field of the first entry, the manifest, in the archive's directory. */
  const claiming = (offset, write) => {
    const zip = Buffer.from(FROZEN);
    write(zip, zip.indexOf("PK\x01\x02", 0, "latin1") + offset);
    return zip;
  };
  const withEntry = async (name) => retyped(await zipWith({ NNNNNNNNNN: Buffer.from("x") }), "NNNNNNNNNN", name);
  const withPath = (path) => zipSaying({ files: { map: { name: "map.png", path } } });
  const withMill = (changes) => zipSaying({ campaign: { ...MILL, ...changes } });
  const crowd = Array.from({ length: LIMITS.entries + 1 }, (_, index) => ({ ...MILL.cards[0], id: `card-${index}` }));
  const everything = async () => [
    await club.server.store.db.selectFrom("records").select("id").execute(),
    readdirSync(club.server.store.files.folder),
  ];

  test.each([
    ["is cut short", () => FROZEN.subarray(0, -30), /cut short/],
    ["is empty", () => Buffer.alloc(0), /cut short/],
    ["is a map", () => sample("cellar.dd2vtt"), /another kind/],
    ["has an entry above its folder", () => withEntry("../out.txt"), /"..\/out.txt" points outside/],
    ["has an entry on a drive", () => withEntry("C:\\out.txt"), /"C:\/out.txt" points outside/],
    ["lists a file above its folder", () => withPath("media/../../map.png"), /points outside/],
    ["lists a file by its full path", () => withPath("/maps/map.png"), /"\/maps\/map.png" points outside/],
    ["unpacks to 2 GB", () => claiming(24, (zip, at) => zip.writeUInt32LE(2e9, at)), /limit is 1000 MB/],
    ["has a manifest of 990 MB", () => claiming(24, (zip, at) => zip.writeUInt32LE(99e7, at)), /larger than 32 MB/],
    ["has a manifest in Windows-1251", () => zipWith({ "campaign.json": Buffer.of(0xcc, 0xe5) }), /save it as UTF-8/],
    ["fails its checksum", () => claiming(16, (zip, at) => zip.writeUInt32LE(1, at)), /"campaign.json".* damaged/],
    ["has a password", () => claiming(8, (zip, at) => zip.writeUInt16LE(1, at)), /locked with a password/],
    ["holds a file twice", () => writeZip([...entries, ...entries]), /"campaign.json" twice/],
    ["has no manifest", () => zipWith({ "campaign.json": null }), /no campaign.json/],
    ["has half a manifest", () => zipWith({ "campaign.json": Buffer.from('{"format":') }), /campaign.json is cut/],
    ["has a wrong value", () => withMill({ cards: [{ ...MILL.cards[0], at: "here" }] }), /"campaign.cards.0.at"/],
    ["uses an id twice", () => withMill({ tokens: MILL.npcs }), /"miller" is used twice/],
    ["has lost a token's NPC", () => withMill({ npcs: [] }), /"watchman" points at something that is not/],
    ["starts nowhere", () => withMill({ start: "AT-YARD" }), /"start" points at something that is not/],
    ["has too many cards", () => withMill({ cards: crowd }), /"campaign.cards".*2000/],
    ["is of a newer version", () => zipSaying({ version: 2, campaign: "anything" }), /newer Storyhall/],
    ["has text for a picture", () => zipWith({ "media/face.webp": Buffer.from("text") }), /"мельник.webp" is not a p/],
    ["has a sound for a picture", () => withPath("media/tune.wav"), /"map.png" is not a picture/],
    ["has a vast picture", async () => zipWith({ "media/map.png": await pngClaiming(30_000, 10) }), /30000×10/],
  ])("that %s is refused with the reason, and leaves nothing", async (_, make, reason) => {
    const before = await everything();
    expect(await send(await make())).toEqual({ status: 422, code: "mistake", message: expect.stringMatching(reason) });
    expect(await everything()).toEqual(before);
  });

  test("is refused in Russian for a Russian page", async () => {
    expect((await send(await withEntry("../out.txt"), "ru")).message).toBe(
      "Запись архива «../out.txt» указывает за пределы его папки.",
    );
    expect((await send(await withMill({ name: 5 }), "ru")).message).toMatch(/«campaign.name» \(нужен тип JSON string/);
  });

  test("whatever is done to an archive, it makes a sound campaign or is refused in words", async () => {
    const outcomes = { read: 0, refused: 0 };
    const check = async (zip) => {
      const unpack = (upload) => unpackCampaign({ run: (task, input) => task.call(input) }, upload, []);
      const opened = await asUpload("", await zip, unpack).catch((error) => void expect(error).toBeInstanceOf(Problem));
      outcomes[opened ? "read" : "refused"]++;
      const media = Object.fromEntries(opened?.uploads ?? []);
      if (opened) checkCampaign.call({ ...opened.encoded, version: 1, media, language: "en" });
    };
    const archives = fc.oneof(
      damaged(FROZEN),
      mangled(manifest).map((bytes) => zipWith({ "campaign.json": bytes })),
      damaged(entries.get("media/map.png")).map((bytes) => zipWith({ "media/map.png": bytes })),
    );
    await fc.assert(fc.asyncProperty(archives, check), { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 250) });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(5);
  });
});
