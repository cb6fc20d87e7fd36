import { expect } from "@playwright/test";
import { blankScene } from "../../src/tabletop/campaign/blank.ts";
import { area, cast, cover, EAST, go, keep, MAP, paint, reveal, WEST } from "../../src/tabletop/rules/testing/keep.ts";
import { picture } from "../../src/tabletop/server/testing/pictures.ts";
import { brightest, watched, watchFrames } from "./testing/frames.ts";
import { drawn, TV, test } from "./testing/hall.ts";

const GREEN = "#00c000";
const SECRET = { from: 0.52, other: "#ff00ff" };
const EAST_OF_TV = { x: TV.width / 2 + 1, y: 0, width: TV.width / 2 - 1, height: TV.height };
const REVEAL_ALL = { type: "stroke", stroke: { shape: "all", reveal: true } };

/** An open meadow, and a vault whose eastern half is a secret in the dark. Two cards show the vault. */
async function launch(hall, card, size = MAP) {
  const west = { x: 0, y: 0, width: size.width / 2, height: size.height };
  const scenes = [
    { ...blankScene("meadow", "Meadow", MAP), picture: "meadow-map", dark: true },
    { ...blankScene("vault", "Vault", size), picture: "vault-map", dark: true, strokes: [area(west)] },
  ];
  const cards = ["meadow", "vault", "vault"].map((scene, at) => ({
    id: `${scene}-${at}`,
    scene,
    title: "",
    at: [0, 0],
  }));
  const files = { "meadow-map": await picture(MAP, GREEN), "vault-map": await picture(size, GREEN, SECRET) };
  return hall.launch(await hall.campaign({ ...keep(), scenes, cards, choices: [] }, files), { card });
}

const seen = (tv, what) => expect.poll(async () => (await watched(tv))[what]);

/** Ends by revealing the secret, which proves that the watch would have seen it. */
async function expectNoLeak(show, tv) {
  await drawn(tv);
  await seen(tv, "green").toBeGreaterThan(0);
  expect(await brightest(tv, EAST_OF_TV)).toBe(0);
  expect((await watched(tv)).secret).toBe(0);
  await show.do(REVEAL_ALL);
  await seen(tv, "secret").toBeGreaterThan(0);
}

test("darkness holds on a map beyond the GPU's texture size", async ({ hall }) => {
  const size = { width: 18_000, height: 900 };
  const show = await launch(hall, "vault-1", size);
  const tv = await hall.presentation(show, watchFrames);
  await drawn(tv);
  const most = await tv.locator("canvas").evaluate((canvas) => {
    const gl = canvas.getContext("webgl2");
    return gl.getParameter(gl.MAX_TEXTURE_SIZE);
  });
  expect(most).toBeLessThan(size.width);
  await expectNoLeak(show, tv);
});

test("darkness is right when the map loads after it, and after a lost GL context", async ({ hall }) => {
  const show = await launch(hall, "vault-1");
  let arrive = () => {};
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  const tv = await hall.presentation(show, async (page) => {
    await watchFrames(page);
    await page.route("**/assets/vault-map", (route) => arrival.then(() => route.continue()));
  });
  await seen(tv, "frames").toBeGreaterThan(0);
  await show.do(reveal(EAST), cover(EAST));
  expect(await watched(tv)).toMatchObject({ green: 0, secret: 0 });
  arrive();
  await seen(tv, "green").toBeGreaterThan(0);

  const context = await tv.locator("canvas").evaluateHandle(async (canvas) => {
    const switchOf = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    switchOf.loseContext();
    await new Promise((lost) => canvas.addEventListener("webglcontextlost", lost));
    window.watched.green = 0;
    return switchOf;
  });
  expect(await brightest(tv, EAST_OF_TV)).toBe(0);
  await context.evaluate((switchOf) => switchOf.restoreContext());
  await expectNoLeak(show, tv);
});

test("what is revealed on one card never shows on another, even for a frame", async ({ hall }) => {
  const show = await launch(hall, "meadow-0");
  await show.do(REVEAL_ALL);
  const tv = await hall.presentation(show, watchFrames);
  await expect.poll(() => brightest(tv, EAST_OF_TV)).toBe(0xc0);
  await show.do(go("vault-1"));
  await expect.poll(() => brightest(tv, EAST_OF_TV)).toBe(0);
  await expectNoLeak(show, tv);

  // The other card of the same scene, whose picture is loaded already. Counting starts once the TV has been told.
  await tv.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      if (text.includes('"vault-2"')) Object.assign(window.watched, { green: 0, secret: 0, told: true });
      return parse(text);
    };
  });
  await show.do(go("vault-2"));
  await seen(tv, "told").toBe(true);
  await expectNoLeak(show, tv);
});

test("a covered area is pure black on the TV, whatever lies under it, and see-through for the GM", async ({ hall }) => {
  const contents = keep();
  const lights = [{ id: "lamp", at: [700, 300], range: 400, color: "#ffffff", power: 2 }];
  Object.assign(contents.scenes[0], {
    picture: "map",
    lights,
    walls: [],
    grid: { ...contents.scenes[0].grid, visible: true },
  });
  const show = await hall.launch(await hall.campaign(contents, { map: await picture(MAP, "#ffffff") }));
  const effects = ["fire", "water", "fog", "rain"].map((kind, row) => paint(kind, [620, 80 + 160 * row], 120));
  const onTheEdge = { type: "summon", npc: "vampire", at: [595, 500], hidden: false };
  await show.do(REVEAL_ALL, ...effects, cast("freeze", [900, 300]), onTheEdge, cover(EAST));
  const tv = await hall.presentation(show);
  await drawn(tv);
  await show.do(cast("explosion", [900, 300], 200));
  await expect.poll(() => brightest(tv, { ...EAST_OF_TV, x: 0 })).toBeGreaterThan(200);
  expect(await brightest(tv, EAST_OF_TV)).toBe(0);
  await tv.close();

  await show.do(cover(WEST));
  const panel = await hall.panel(show);
  const { x, y, width, height } = await panel.locator("canvas").boundingBox();
  const dimmed = await brightest(panel, { x: x + width * 0.9, y: y + height * 0.1, width: 8, height: 8 });
  expect([dimmed > 60, dimmed < 160]).toEqual([true, true]);
});
