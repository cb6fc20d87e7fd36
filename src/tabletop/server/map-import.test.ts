import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Problem } from "../../text/message.ts";
import { blankCampaign } from "../campaign/blank.ts";
import { campaign } from "../campaign/campaign.ts";
import { LIMITS } from "../campaign/limits.ts";
import {
  asUpload,
  cellar,
  damaged,
  jsonBytes,
  mangled,
  picture,
  pngClaiming,
  sample,
  xy,
} from "../campaign/testing/files.ts";
import { prepareMapPicture, splitMap, writeImportedMap } from "./map-import.ts";

function open(map) {
  return asUpload("map.uvtt", Buffer.isBuffer(map) ? map : jsonBytes(map), async (upload) => {
    const { json, picture: inside } = splitMap.call(upload);
    const file = inside && (await prepareMapPicture(inside));
    const { scene, warnings } = JSON.parse(writeImportedMap.call({ json, name: upload.name, file }));
    const counts = Object.fromEntries(warnings.map(({ code, count }) => [code, count]));
    return { scene, picture: file && { type: file.type, bytes: readFileSync(file.path) }, warnings: counts };
  });
}

const lines = (segments) => segments.map((ends) => ends.join(" "));
const doorsOf = ({ scene }) => lines(scene.doors.map(({ from, to }) => [from, to]));
const ROOM = ["40,20 20,20", "20,20 20,60", "20,60 100,60", "100,60 100,20", "100,20 60,20", "80,40 90,40"];

describe("a map as exporters write it", () => {
  test("a cropped map's walls, doors and lights are not shifted", async () => {
    const opened = await open(cellar());
    expect(opened.scene).toMatchObject({ width: 120, height: 80, grid: { cell: 20, origin: [0, 0] }, dark: true });
    expect(lines(opened.scene.walls)).toEqual(ROOM);
    expect(doorsOf(opened)).toEqual(["40,20 60,20"]);
    expect(opened.scene.lights).toMatchObject([{ at: [40, 40], range: 60, power: 1 }]);
    expect(opened.warnings).toEqual({});
  });

  test.each([0.2, 0.3, 1, "0.2", "0.3", "1.0", undefined])("format %j reads with no warning", async (format) => {
    const { scene, warnings } = await open(cellar({ format }));
    expect([lines(scene.walls), warnings]).toEqual([ROOM, {}]);
  });

  test.each([0.4, 2, "1.0.2", "next"])("a map is not refused for its format number, even %j", async (format) => {
    const { scene, warnings } = await open(cellar({ format }));
    expect([lines(scene.walls), warnings]).toEqual([ROOM, { format: 1 }]);
  });

  test("walls beyond a cropped picture are counted, and zero-length ones are left out", async () => {
    const wall = [xy(10, 20), xy(10, 20), xy(16, 20), xy(30, 20)];
    const { scene, warnings } = await open(cellar({ line_of_sight: [wall, [xy(1, 1)], []] }));
    expect(lines(scene.walls)).toEqual(["0,0 120,0", "120,0 400,0", "80,40 90,40"]);
    expect(warnings).toEqual({ outside: 1, "zero-length": 1 });
  });

  test("walls that stand only in objects_line_of_sight are walls", async () => {
    const { scene } = await open(cellar({ line_of_sight: undefined }));
    expect([lines(scene.walls), scene.dark]).toEqual([["80,40 90,40"], true]);
  });

  test("a door follows its bounds rather than its position, and closes the gaps to its walls", async () => {
    const portal = { position: xy(0, 0), bounds: [xy(12.1, 21.05), xy(12.85, 21)], closed: false };
    const opened = await open(cellar({ portals: [portal] }));
    expect([doorsOf(opened), opened.scene.doors[0].open]).toEqual([["40,20 60,20"], true]);
  });

  test("a door with no bounds is a cell wide, and one with no place is reported", async () => {
    const opened = await open(cellar({ portals: [{ position: xy(13, 22), rotation: Math.PI / 2 }, {}] }));
    expect([doorsOf(opened), opened.warnings]).toEqual([["60,30 60,50"], { skipped: 1 }]);
  });

  test.each([
    ["80ff9900", "#ff9900"],
    ["#FF0000FF", "#0000ff"],
    ["336699", "#336699"],
  ])("the colour %s, whose alpha comes first, is %s", async (color, meant) => {
    const { scene } = await open(cellar({ lights: [{ position: xy(12, 22), color }] }));
    expect(scene.lights[0].color).toBe(meant);
  });

  test("light that is painted into the picture is not drawn again", async () => {
    expect((await open(cellar())).scene.lit).toBe(true);
    expect((await open(cellar({ environment: { baked_lighting: true } }))).scene.lit).toBe(false);
  });

  test.each(["png", "webp", "jpeg"])("a %s picture is kept byte for byte, also as a data URL", async (format) => {
    const bytes = await picture(120, 80, format);
    for (const prefix of ["", `data:image/${format};base64,`]) {
      const opened = await open(cellar({ image: prefix + bytes.toString("base64") }));
      expect(opened.picture).toMatchObject({ type: `image/${format}`, bytes });
    }
  });

  test.each([
    ["", "no-picture"],
    [undefined, "no-picture"],
    ["maps/cellar.png", "picture-path"],
    ["C:\\Карты\\подвал", "picture-path"],
    [fileURLToPath(new URL("../../../content/campaigns/drowned-bell/inn.webp", import.meta.url)), "picture-path"],
  ])("with %j for a picture, nothing is opened and one is asked for", async (image, warning) => {
    const opened = await open(cellar({ image }));
    expect([opened.picture, opened.warnings, lines(opened.scene.walls)]).toEqual([null, { [warning]: 1 }, ROOM]);
  });

  test("a long picture is kept whole, also with its slashes escaped, and is refused when cut short", async () => {
    const bytes = Buffer.concat([await picture(120, 80), Buffer.alloc(60_000, 255)]);
    const text = JSON.stringify(cellar({ name: "подвал", image: bytes.toString("base64") }));
    for (const written of [text, text.replaceAll("/", "\\/")])
      expect((await open(Buffer.from(written))).picture.bytes.equals(bytes)).toBe(true);
    await expect(open(Buffer.from(text.slice(0, -5000)))).rejects.toThrow(/cut short/);
  });

  test("missing measures come from the picture, or else from the walls", async () => {
    const fromPicture = await open({ image: cellar().image, resolution: { map_size: xy(12, 8) } });
    expect([fromPicture.scene.grid.cell, fromPicture.warnings]).toEqual([10, { "guessed-size": 1 }]);
    const { scene } = await open({ line_of_sight: [[xy(0, 0), xy(3, 2)]] });
    expect(scene).toMatchObject({ width: 210, height: 140, grid: { cell: 70 } });
  });

  test.each([
    ["a byte-order mark and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["quoted numbers", (text) => Buffer.from(text.replace(/: ([\d.]+)/g, ': "$1"'))],
  ])("a file with %s reads like a clean one", async (_, save) => {
    const { scene, warnings } = await open(save(sample("cellar.dd2vtt").toString()));
    expect([lines(scene.walls), scene.width, warnings]).toEqual([ROOM, 120, {}]);
  });
});

describe("a bad map", () => {
  const base64 = (bytes) => Buffer.from(bytes).toString("base64");
  const zigzag = (length) => [Array.from({ length }, (_, index) => xy(index % 2, 0))];

  test.each([
    ["cut short", () => sample("cellar.dd2vtt").subarray(0, -40), /cut short/],
    ["mistyped", () => Buffer.from('{"format":0.3,}'), /JSON has a fault at line 1, column 15/],
    ["in UTF-16", () => Buffer.from("\uFEFF{}", "utf16le"), /"map.uvtt" is not UTF-8 text: save it as UTF-8/],
    ["empty", () => Buffer.alloc(0), /empty/],
    ["a picture under a map's name", () => picture(8, 8), /not UTF-8/],
    ["some other JSON", () => ({ name: "storyhall" }), /no "resolution", walls or picture/],
    ["wrong in one value", () => cellar({ line_of_sight: [[xy(1, 1), xy("east", 1)]] }), /"line_of_sight.0.1.x"/],
    ["holding text for a picture", () => cellar({ image: base64("no picture") }), /picture is damaged/],
    ["holding half a picture", () => cellar({ image: cellar().image.slice(0, 200) }), /picture is damaged/],
    ["too wide", () => cellar({ resolution: { map_size: xy(2001, 1) } }), /more than 2000 cells/],
    ["one wall past the limit", () => ({ line_of_sight: zigzag(LIMITS.walls + 2) }), /more than 50000 wall/],
    ["far past the limit of walls", () => ({ line_of_sight: zigzag(8 * LIMITS.walls) }), /more than 50000 wall/],
    ["too brightly lit", () => cellar({ lights: Array(501).fill({}) }), /more than 500 lights/],
    [
      "small in bytes and vast in pixels",
      async () => cellar({ image: base64(await pngClaiming(15_000, 15_000)) }),
      /15000×15000 pixels, and the limit is 150 megapixels/,
    ],
  ])("that is %s is refused with the reason", async (_, make, reason) => {
    await expect(open(await make())).rejects.toThrow(reason);
  });

  test("whatever is done to a map, it makes a scene that can be saved or is refused in words", async () => {
    const outcomes = { read: 0, refused: 0 };
    const check = async (bytes) => {
      const opened = await open(bytes).catch((error) => void expect(error).toBeInstanceOf(Problem));
      outcomes[opened ? "read" : "refused"]++;
      if (opened) campaign.parse({ ...blankCampaign(""), scenes: [opened.scene] });
    };
    const files = fc.oneof(mangled(cellar()), mangled(cellar({ image: "" })), damaged(sample("cellar.dd2vtt")));
    await fc.assert(fc.asyncProperty(files, check), { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(50);
  });
});

describe("map inspect", () => {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const inspect = (file) =>
    spawnSync(process.execPath, [here("../../../bin/storyhall.js"), "map", "inspect", here(file), "--json"], {
      encoding: "utf8",
    });

  test("prints the file's own counts", () => {
    const { status, stdout } = inspect("../campaign/samples/cellar.dd2vtt");
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      {
        ...{ columns: 6, rows: 4, pixelsPerGrid: 20, wallSegments: 5, objectWallSegments: 1 },
        ...{ doors: 1, lights: 1, image: "png", warnings: [] },
      },
    ]);
  });

  test("names a bad file in one line", () => {
    const { status, stderr } = inspect("../campaign/samples/mill-v1.ttrpg.zip");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*mill-v1.ttrpg.zip: .* is not UTF-8 text.*\n$/)]);
  });
});
