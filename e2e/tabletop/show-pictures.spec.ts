import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import sharp from "sharp";
import { cover, EAST, go, keep, MAP } from "../../src/tabletop/rules/testing/keep.ts";
import { brightest, pixels } from "./testing/frames.ts";
import { drawn, spot, TV, test } from "./testing/hall.ts";

test.use({ locale: "en-US", motion: "no-preference" });

const sample = (name) => readFile(join(import.meta.dirname, "samples", name));

/** A campaign with a bare scene for each picture, whose card is named after the file. */
async function launch(hall, files, change) {
  const contents = { ...keep(), start: null, cards: [], choices: [] };
  const bare = contents.scenes[2];
  contents.scenes = Object.keys(files).map((id) => ({ ...bare, id: `${id}-scene`, name: id, picture: id }));
  contents.cards = Object.keys(files).map((id) => ({ id, scene: `${id}-scene`, title: "", at: [0, 0] }));
  change?.(contents);
  return hall.launch(await hall.campaign(contents, files), { card: contents.cards[0].id });
}

/** The channels that are bright at a point of the map, such as "r" for red. */
async function colourAt(page, point) {
  const [x, y] = await spot(page, point);
  const dot = await pixels(page, { x, y, width: 1, height: 1 });
  return [..."rgb"].filter((_, channel) => dot[channel] > 150).join("");
}

async function expectColours(page, point, colours) {
  for (const colour of colours) await expect.poll(() => colourAt(page, point), { intervals: [20] }).toBe(colour);
}

test("an animated map plays on the TV and in the preview, and stays under the darkness", async ({ hall }) => {
  const show = await launch(hall, { gif: await sample("anim.gif") });
  await show.do(cover(EAST));
  const tv = await hall.presentation(show);
  await expectColours(tv, [100, 100], "rbr");
  expect(await brightest(tv, { x: TV.width / 2 + 1, y: 0, width: TV.width / 2 - 1, height: TV.height })).toBe(0);
  await tv.close();
  const panel = await hall.panel(show);
  await expectColours(panel, [100, 100], "rbr");
  await expect(panel.locator(".map-note")).toHaveCount(0);
});

test("GIF, WebP and APNG play as maps and tokens, with each partial frame in its place", async ({ hall }) => {
  const formats = ["gif", "webp", "png"];
  const files = Object.fromEntries(await Promise.all(formats.map(async (id) => [id, await sample(`patch.${id}`)])));
  const show = await launch(hall, files, ({ scenes, cards, npcs }) => {
    Object.assign(npcs[0], { picture: "webp", size: 4 });
    const tokens = [{ id: "guard", figure: "goblin", label: "", at: [200, 200], hidden: false, path: null }];
    scenes.push({ ...scenes[0], id: "lair", picture: null, tokens });
    cards.unshift({ ...cards[0], id: "token", scene: "lair" });
  });
  const tv = await hall.presentation(show);
  await expectColours(tv, [200, 200], "rbr");
  for (const format of formats) {
    await Promise.all([tv.waitForResponse(`**/${format}`), show.do(go(format))]);
    await drawn(tv);
    await expectColours(tv, [MAP.width * 0.7, MAP.height * 0.7], "rbrb");
    expect(await colourAt(tv, [100, 100]), format).toBe("g");
  }
});

test("the GM is told of an animation too large to play, and a JPEG stands as its EXIF says", async ({ hall }) => {
  const wide = await sharp(await sample("anim.gif"), { animated: true })
    .resize(4100, 10, { fit: "fill" })
    .toBuffer();
  const show = await launch(hall, { wide, jpeg: await sample("exif6.jpg") });
  const panel = await hall.panel(show);
  await expect(panel.getByText("An animated picture stands still")).toBeVisible();
  await expectColours(panel, [100, 600], "r");

  await show.do(go("jpeg"));
  await expect(panel.locator(".map-note")).toHaveCount(0);
  for (const x of [100, MAP.width - 100]) await expectColours(panel, [x, 20], "r");
  for (const x of [20, MAP.width - 20]) expect(await colourAt(panel, [x, MAP.height * 0.7])).not.toBe("r");
});

test("an animation stops at a damaged frame, and the GM is told", async ({ hall }) => {
  const png = await sample("patch.png");
  const lastFrame = png.lastIndexOf("fcTL");
  png.fill(0, lastFrame + 8, lastFrame + 16);
  const panel = await hall.panel(await launch(hall, { png }));
  await expect(panel.getByText("An animated picture stands still")).toBeVisible();
  await expectColours(panel, [600, 340], "r");
});

/** The colours of a `disposal` sample: of its green ground, and of the places of its three patches. */
async function patchesOn(page) {
  const colours = [];
  for (const share of [0.05, 0.22, 0.5, 0.78]) colours.push(await colourAt(page, [MAP.width * share, MAP.height / 2]));
  return colours;
}

test("a partial frame gives way to what lay under it, or to nothing, as its file says", async ({ hall }) => {
  // After the ground come a red patch to restore, a red one to clear, and a blue one that stays for a minute.
  // WebP cannot restore, so it keeps its first patch.
  const expected = { gif: ["g", "g", "", "b"], webp: ["g", "r", "", "b"], png: ["g", "g", "", "b"] };
  const files = {};
  for (const format of Object.keys(expected)) files[format] = await sample(`disposal.${format}`);
  const show = await launch(hall, files);
  const tv = await hall.presentation(show);
  for (const [format, colours] of Object.entries(expected)) {
    await show.do(go(format));
    await drawn(tv);
    await expect.poll(() => patchesOn(tv), format).toEqual(colours);
  }
});

test("a truncated or malformed animation neither hangs the page nor blanks the map", async ({ hall }) => {
  const [gif, webp, png] = await Promise.all(["gif", "webp", "png"].map((format) => sample(`disposal.${format}`)));
  const chunk = (name, data) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const second = png.indexOf("fcTL", png.indexOf("IDAT")) - 4;
  /** Rewrites the width, height, x and y of the second frame, and has the first cleared before it. */
  const withArea = (...area) => {
    const control = Buffer.from(png.subarray(second + 8, second + 34));
    for (const [index, value] of area.entries()) control.writeUInt32BE(value, 4 + 4 * index);
    const first = png.indexOf("fcTL") - 4;
    const cleared = Buffer.from(png.subarray(first + 8, first + 34)).fill(1, 24, 25);
    const parts = [png.subarray(0, first), chunk("fcTL", cleared), png.subarray(first + 38, second)];
    return Buffer.concat([...parts, chunk("fcTL", control), png.subarray(second + 38)]);
  };
  const crumbs = Buffer.alloc(12 * 200_000, chunk("IDAT", Buffer.alloc(0)));
  const files = {
    "cut-gif": gif.subarray(0, -20),
    "cut-png": png.subarray(0, -30),
    crumbs: Buffer.concat([png.subarray(0, second), crumbs, png.subarray(second)]),
    astray: withArea(12, 12, 1000, 1000),
    vast: withArea(30_000, 30_000, 0, 0),
  };
  await expect(launch(hall, { webp: webp.subarray(0, -10) })).rejects.toThrow();
  const show = await launch(hall, files);
  const panel = await hall.panel(show);
  for (const name of Object.keys(files)) {
    await test.step(name, async () => {
      await show.do(go(name));
      await expect(panel.getByRole("application")).toHaveAccessibleName(`Map: ${name}`);
      await drawn(panel);
      if (["astray", "vast"].includes(name))
        await expect(panel.getByText("An animated picture stands still")).toBeVisible();
      await expectColours(panel, [60, 60], "g");
    });
  }
});
