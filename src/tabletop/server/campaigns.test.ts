import { rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { carryOver } from "../../store/old-records.ts";
import { blankCampaign, blankScene } from "../campaign/blank.ts";
import { cardKeys } from "../campaign/cards.ts";
import { filesUsed } from "../campaign/files.ts";
import { LIMITS } from "../campaign/limits.ts";
import { cellar, jsonBytes, picture, pngClaiming, sample } from "../campaign/testing/files.ts";
import { openClub } from "./testing/club.ts";

const club = await openClub();
afterAll(() => club.close());

const pathOf = async (contents = blankCampaign("Mill"), files) =>
  `/api/campaigns/${await club.campaign(contents, files)}`;
const rowsOf = (owner) => club.server.store.db.selectFrom("records").selectAll().where("owner", "=", owner.id);

async function upload(path, body, language = "en") {
  const headers = { cookie: club.master.cookie, "accept-language": language };
  const reply = await fetch(club.origin + path, { method: "POST", headers, body });
  return { status: reply.status, ...(await reply.json()) };
}

describe("a stored campaign", () => {
  const FROZEN = JSON.parse(sample("records-v1.json"));
  const stored = FROZEN.find(({ kind }) => kind === "campaign");

  async function ownerOf(id, row) {
    const owner = await club.account(`Owner of ${id}`);
    const record = { ...stored, id: `${owner.id}/${id}`, data: JSON.stringify(stored.data), ...row };
    await carryOver(club.server.store.db, [record]);
    return owner;
  }

  test("of the first version opens, with the records of its files", async () => {
    const files = FROZEN.filter((row) => row !== stored).map((row) => ({ ...row, data: JSON.stringify(row.data) }));
    await carryOver(club.server.store.db, files);
    const { body } = await club.api("GET", "/api/campaigns/mill", undefined, await ownerOf("mill"));
    expect(body).toMatchObject({ revision: 1, campaign: stored.data.campaign });
    const map = await club.server.games.tabletop.campaigns.file("mill", "map");
    expect(map).toMatchObject({ name: "двор.png", type: "image/png", size: { width: 120, height: 80 } });
  });

  test.each([
    ["newer", { version: 2 }],
    ["damaged", { data: '{"id":"mi' }],
  ])("that is %s is a row that says so, and is never written over", async (problem, row) => {
    const owner = await ownerOf(problem, row);
    const before = await rowsOf(owner).execute();
    expect((await club.api("GET", "/api/campaigns", undefined, owner)).body).toMatchObject([{ id: problem, problem }]);
    const write = await club.api(
      "PUT",
      `/api/campaigns/${problem}`,
      { revision: 1, campaign: blankCampaign("") },
      owner,
    );
    expect(write).toMatchObject({ status: 422, body: { code: `campaign-${problem}` } });
    expect(await rowsOf(owner).execute()).toEqual(before);
  });

  test("lists and opens though the record of one of its files is damaged", async () => {
    const scenes = [{ ...blankScene("a", ""), picture: "map" }];
    const id = await club.campaign({ ...blankCampaign(""), scenes }, { map: await picture(4, 4) });
    await club.server.store.db.updateTable("records").set({ data: "{" }).where("id", "=", `${id}/map`).execute();
    expect((await club.must("GET", "/api/campaigns")).find((row) => row.id === id)).toMatchObject({ cover: null });
    expect((await club.must("GET", `/api/campaigns/${id}`)).files).toEqual({});
  });

  test("takes only one of two edits of the same revision, and a repeat of that one", async () => {
    const path = await pathOf();
    const write = (name) => club.api("PUT", path, { revision: 1, campaign: blankCampaign(name) });
    const statuses = (await Promise.all([write("left"), write("right")])).map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 409]);
    const winner = statuses[0] === 200 ? "left" : "right";
    expect((await write(winner)).body).toEqual({ revision: 2 });
    expect((await club.must("GET", path)).campaign.name).toBe(winner);
  });

  test.each([
    [{ walls: [[[0, 0], [1]]] }, 'At "campaign.scenes.0.walls": this value is not allowed.'],
    [{ strokes: [{ shape: "area", reveal: true, rings: [[[0, 0]]] }] }, "the least allowed is 3."],
  ])("refuses an edit with %j, and names the value", async (change, reason) => {
    const campaign = { ...blankCampaign(""), scenes: [{ ...blankScene("a", ""), ...change }] };
    expect(await club.api("PUT", await pathOf(), { revision: 1, campaign })).toEqual({
      status: 400,
      body: { code: "malformed", message: expect.stringContaining(reason) },
    });
  });

  test("does not exist for another host", async () => {
    const path = await pathOf(blankCampaign("Mine"), { map: await picture(4, 4) });
    const other = await club.account("Neighbour");
    const replies = await Promise.all([
      ...["", "/check", "/archive", "/files/map"].map((part) => club.api("GET", path + part, undefined, other)),
      ...["/files", "/maps"].map((part) => club.api("POST", `${path}${part}?name=a`, {}, other)),
      club.api("PUT", path, { revision: 1, campaign: blankCampaign("Theirs") }, other),
      club.api("DELETE", path, undefined, other),
    ]);
    expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(404));
    expect((await club.must("GET", path)).campaign.name).toBe("Mine");
  });

  test("is deleted with its saves and the records of its files", async () => {
    const id = await club.campaign({ ...blankCampaign(""), scenes: [blankScene("a", "")] }, { a: await picture(4, 4) });
    await (await club.launch(id)).save();
    await club.must("DELETE", `/api/campaigns/${id}`);
    const records = club.server.store.db.selectFrom("records").select("id");
    expect(await records.where("id", "like", `%${id}%`).execute()).toEqual([]);
  });
});

describe("the demo", () => {
  test("greets a new host once, and stays deleted", async () => {
    const host = await club.account("Newcomer");
    const list = async () => (await club.api("GET", "/api/campaigns?lang=ru", undefined, host)).body;
    const rows = await list();
    expect(rows).toMatchObject([{ name: "Утонувший колокол", cover: expect.any(String) }]);
    await club.api("DELETE", `/api/campaigns/${rows[0].id}`, undefined, host);
    expect(await list()).toEqual([]);
  });

  test("is installed whole before the server closes", async () => {
    const installing = club.demo();
    await club.restart();
    expect((await club.must("GET", `/api/campaigns/${await installing}`)).campaign.name).toMatch("The Drowned Bell");
  });

  test.each(["ru", "en"])("in %s passes the check and uses every part of a campaign", async (language) => {
    const path = `/api/campaigns/${await club.demo(language)}`;
    const { campaign, files } = await club.must("GET", path);
    expect(await club.must("GET", `${path}/check`)).toEqual([]);
    const { scenes, cards } = campaign;
    const parts = ["strokes", "tokens", "traps", "markers", "walls", "doors", "lights", "notes"];
    expect(parts.filter((part) => scenes.every((scene) => scene[part].length === 0))).toEqual([]);
    expect(Object.keys(campaign).filter((part) => campaign[part].length === 0)).toEqual([]);
    const kinds = new Set(filesUsed(campaign).map(({ role, file }) => `${role} ${files[file].type.split("/")[0]}`));
    expect([...kinds].sort().join()).toBe("backdrop image,backdrop video,cutscene image,music audio,picture image");
    expect([cards.length, cardKeys(campaign).at(-1)]).toEqual([6, "camp"]);
  });
});

test("the check lists lost files, unreachable cards and faulty cutscenes, and lets cycles be", async () => {
  const scene = { ...blankScene("hall", "Hall"), picture: "map" };
  const intro = {
    ...blankScene("intro", "Intro"),
    cutscene: { script: "image gate.png\n~ Hush.\ngoto away", files: [] },
  };
  const cards = [..."abcd"].map((id) => ({ id, scene: "hall", title: id, at: [0, 0] }));
  const choices = ["ab", "ba", "bc", "dc"].map((id) => ({ id, from: id[0], to: id[1], label: "" }));
  const contents = { ...blankCampaign(""), start: "a", scenes: [scene, intro], cards, choices };
  const id = await club.campaign(contents, { map: await picture(5, 7) });
  const { hash } = await club.server.games.tabletop.campaigns.file(id, "map");
  rmSync(join(club.server.store.files.folder, hash));
  expect(await club.must("GET", `/api/campaigns/${id}/check`)).toEqual([
    { kind: "missing-file", id: "hall", name: "Hall", detail: "" },
    { kind: "unreachable", id: "d", name: "d", detail: "" },
    { kind: "missing-file", id: "intro", name: "Intro", detail: "gate.png" },
    { kind: "cutscene", id: "intro", name: "Intro", detail: expect.stringMatching(/^3: .*away/) },
  ]);
  expect((await club.must("GET", `/api/campaigns/${id}/check?lang=ru`)).at(-1).detail).toMatch(/^3: [А-Я]/);
});

test("a map is read on another thread, which gives its scene, its picture and its refusals", async () => {
  const path = await pathOf();
  const { scene, file, warnings } = await upload(`${path}/maps?name=old_cellar.dd2vtt`, sample("cellar.dd2vtt"));
  expect([scene.name, scene.walls.length, scene.picture, warnings]).toEqual(["old cellar", 6, file.id, []]);
  const served = await club.request("GET", `${path}/files/${file.id}`, club.master);
  expect(Buffer.from(await served.arrayBuffer()).toString("base64")).toBe(cellar().image);
  const wide = jsonBytes(cellar({ resolution: { map_size: { x: 2001, y: 1 } } }));
  expect(await upload(`${path}/maps?name=wide.uvtt`, wide, "ru")).toMatchObject({
    code: "mistake",
    message: "Карта слишком велика: клеток по стороне больше 2000.",
  });
});

describe("an upload", () => {
  test("is known by its content, and a photo stands the way it was taken", async () => {
    const photo = await sharp(await picture(60, 20))
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    const facts = await upload(`${await pathOf()}/files?name=photo.png`, photo);
    expect(facts).toMatchObject({ type: "image/jpeg", size: { width: 20, height: 60 } });
  });

  test("in WebP with an orientation tag is served upright, since browsers ignore the tag", async () => {
    const path = await pathOf();
    const { id, type, size } = await upload(`${path}/files?name=a.webp&role=backdrop`, sample("exif6.webp"));
    const served = sharp(await (await club.request("GET", `${path}/files/${id}`, club.master)).arrayBuffer());
    const { width, height, orientation } = await served.metadata();
    expect([type, { width, height }, orientation]).toEqual(["image/webp", size, undefined]);
    expect(size).toEqual((await sharp(sample("exif6.webp")).metadata()).autoOrient);
    const top = await served.extract({ left: 0, top: 2, width, height: 1 }).raw().toBuffer();
    const isRed = ([red, green, blue]) => red > 150 && green < 100 && blue < 100;
    expect([top.subarray(0, 3), top.subarray(-3)].map(isRed)).toEqual([true, true]);
  });

  test("in SVG is served as enough pixels for a token and never as markup, and is refused in UTF-16", async () => {
    const path = await pathOf();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16"><script>alert(1)</script></svg>';
    const wide = Buffer.from(`\uFEFF${svg}`, "utf16le");
    expect((await upload(`${path}/files?name=seal.svg`, wide)).status).toBe(422);
    const { id } = await upload(`${path}/files?name=seal.svg`, Buffer.from(svg));
    const served = await club.request("GET", `${path}/files/${id}`, club.master);
    expect(served.headers.get("content-type")).toBe("image/png");
    expect(served.headers.get("content-security-policy")).toMatch(/^sandbox/);
    expect(await sharp(await served.arrayBuffer()).metadata()).toMatchObject({
      format: "png",
      width: 1024,
      height: 512,
    });
  });

  const half = async (format) => {
    const bytes = await picture(300, 300, format);
    return bytes.subarray(0, 0.7 * bytes.length);
  };
  test.each([
    ["a web page", "picture", () => Buffer.from("<!doctype html><title>Not found</title>"), /"a.png" is not a picture/],
    ["empty", "backdrop", () => Buffer.alloc(0), /is not a picture/],
    ["a PNG cut short", "backdrop", () => half("png"), /or is damaged/],
    ["a JPEG cut short", "backdrop", () => half("jpeg"), /or is damaged/],
    ["a WebP cut short", "backdrop", () => half("webp"), /or is damaged/],
    ["a sound", "backdrop", () => Buffer.from("ID3\x04"), /is not a picture/],
    ["a picture", "music", () => picture(4, 4), /is not a sound/],
    ["vast", "backdrop", () => pngClaiming(13_000, 12_000), /13000×12000 pixels/],
  ])("that is %s is refused as a %s, and is not kept", async (_, role, make, reason) => {
    const path = await pathOf();
    const reply = await upload(`${path}/files?name=a.png&role=${role}`, await make());
    expect(reply).toMatchObject({ status: 422, message: expect.stringMatching(reason) });
    expect((await club.must("GET", path)).files).toEqual({});
  });

  test("past its limit is refused before a byte of it is sent", async () => {
    const path = await pathOf();
    const statusOf = (route, bytes) =>
      new Promise((resolve, reject) => {
        const headers = { cookie: club.master.cookie, "content-type": "application/zip", "content-length": bytes + 1 };
        const call = request(club.origin + route, { method: "POST", headers }, ({ statusCode }) => {
          resolve(statusCode);
          call.destroy();
        });
        call.on("error", reject).flushHeaders();
      });
    expect(await statusOf(`${path}/files?name=a`, LIMITS.fileBytes)).toBe(413);
    expect(await statusOf(`${path}/maps?name=a`, LIMITS.fileBytes)).toBe(413);
    expect(await statusOf("/api/campaigns/import", LIMITS.archiveBytes)).toBe(413);
  });
});
