import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { blankCampaign } from "../../src/tabletop/campaign/blank.ts";
import { DEMO_FOLDER } from "../../src/tabletop/campaign/demo/folder.ts";
import { FIELD_EFFECTS, SPELLS } from "../../src/tabletop/campaign/kinds.ts";
import { cast, cover, go, keep, paint } from "../../src/tabletop/rules/testing/keep.ts";
import { recordSound, tone } from "../testing/sound.ts";
import { brightest, pixels } from "./testing/frames.ts";
import { button, clickMap, drawn, expectAccessible, spot, TV, test } from "./testing/hall.ts";

test.use({ locale: "en-US" });

/** The page's frames come at the time that `turnTo` names, and its clock stands still in between. */
function holdTime(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.heldAt = 0;
    window.requestAnimationFrame = (draw) => request(() => draw(window.heldAt));
  });
}

/** `tracks` gathers all that the page has played. */
function watchPlayback(page) {
  return page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    window.tracks = new Set();
    HTMLMediaElement.prototype.play = function () {
      window.tracks.add(this);
      return play.call(this);
    };
  });
}

async function turnTo(tv, ms) {
  await tv.evaluate((time) => Object.assign(window, { heldAt: time }) && null, ms);
  await drawn(tv);
  return pixels(tv);
}

/** How many dots differ in each of some equal columns of the TV. */
function differences(one, other, columns) {
  const counts = Array(columns).fill(0);
  for (let dot = 0; dot < one.length / 3; dot++) {
    if (one.compare(other, 3 * dot, 3 * dot + 3, 3 * dot, 3 * dot + 3))
      counts[Math.floor(((dot % TV.width) / TV.width) * columns)]++;
  }
  return counts;
}

test("field effects move, and a spell plays once and never again", async ({ hall }) => {
  const show = await hall.launch(await hall.campaign(keep()), { card: "camp" });
  await show.do(...FIELD_EFFECTS.map((kind, column) => paint(kind, [150 + 300 * column, 340], 70)));
  const tv = await hall.presentation(show, async (page) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await holdTime(page);
  });
  await drawn(tv);
  await tv.locator("canvas").evaluate((canvas) => Promise.all(canvas.getAnimations().map((fade) => fade.finish())));
  const moved = differences(await turnTo(tv, 1000), await turnTo(tv, 1500), FIELD_EFFECTS.length);
  expect(Math.min(...moved)).toBeGreaterThan(300);

  const spells = SPELLS.map((kind, column) => cast(kind, [100 + 200 * column, 340], 20));
  // The timer comes after the spells, and so shows that the TV has heard of them.
  await show.do(...spells, { type: "clear-effects" }, { type: "set-timer", ms: 60_000 });
  await tv.getByRole("timer").waitFor();
  await show.do({ type: "set-timer", ms: null });
  await tv.getByRole("timer").waitFor({ state: "detached" });
  await turnTo(tv, 2000);
  const [early, later, over] = [await turnTo(tv, 2300), await turnTo(tv, 2700), await turnTo(tv, 9000)];
  expect(Math.min(...differences(early, over, SPELLS.length))).toBeGreaterThan(100);
  expect(Math.min(...differences(early, later, SPELLS.length))).toBeGreaterThan(100);

  tv.on("dialog", (warning) => warning.accept());
  await tv.reload();
  await drawn(tv);
  await tv.locator("canvas").evaluate((canvas) => Promise.all(canvas.getAnimations().map((fade) => fade.finish())));
  expect(differences(await turnTo(tv, 300), over, 1)).toEqual([0]);
});

test("a video makes a scene of its own size, loops on the TV, and stays under the darkness", async ({ hall }) => {
  const campaign = await hall.campaign(blankCampaign("Lake"));
  const editor = await hall.open(`/campaigns/${campaign}`);
  const buffer = await readFile(join(DEMO_FOLDER, "lake.webm"));
  await editor.locator("main input[type=file]").setInputFiles({ name: "lake.webm", mimeType: "video/webm", buffer });
  await editor.locator(".scene-card video").waitFor();
  await editor.locator(".save-state.saved").waitFor();
  await editor.close();

  const show = await hall.launch(campaign);
  expect(show.view.ground).toMatchObject({ width: 1280, height: 720, picture: { video: true } });
  await show.do(cover({ x: 640, y: 0, width: 640, height: 720 }));
  const tv = await hall.presentation(show, async (page) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await watchPlayback(page);
  });
  await drawn(tv);
  await tv.locator("canvas").evaluate((canvas) => Promise.all(canvas.getAnimations().map((fade) => fade.finish())));
  const first = await pixels(tv);
  await expect.poll(async () => differences(first, await pixels(tv), 2)[0]).toBeGreaterThan(300);
  expect(await brightest(tv, { x: TV.width / 2 + 1, y: 0, width: TV.width / 2 - 1, height: TV.height })).toBe(0);

  const wrapped = await tv.evaluate(async () => {
    const video = [...window.tracks].find(({ loop }) => loop);
    const seeking = () => new Promise((done) => video.addEventListener("seeked", done, { once: true }));
    video.currentTime = video.duration - 0.2;
    while (video.currentTime > video.duration / 2) await seeking();
    return { paused: video.paused, muted: video.muted };
  });
  expect(wrapped).toEqual({ paused: false, muted: true });
});

test("the panel's controls reach the TV", async ({ hall }) => {
  const contents = keep();
  Object.assign(contents.scenes[1], { music: "yard-tune" });
  Object.assign(contents.scenes[2], { music: "camp-tune" });
  const campaign = await hall.campaign(contents, { "yard-tune": tone(0.5), "camp-tune": tone(0.5) });
  const show = await hall.launch(campaign, { card: "gate" });
  const page = await hall.panel(show);
  let sound = null;
  const tv = await hall.presentation(show, async (blank) => {
    sound = await recordSound(blank);
  });
  await drawn(tv);
  await tv.mouse.click(5, 5);
  // A tab in the background gets one frame a second, and each click waits for two.
  await page.bringToFront();
  const frameOn = (window) => window.locator(".map > svg").getAttribute("viewBox");

  await test.step("a cutscene goes line by line", async () => {
    await button(page, "Play the cutscene").click();
    await expect(tv.getByText("The gate creaks.")).toBeVisible();
    await button(page, "Next").click();
    await expect(tv.locator(".spoken")).toHaveText("PorterNobody leaves.");
    await button(page, "To the map").click();
    await expect(tv.locator(".spoken")).toBeHidden();
  });

  await test.step("one key blacks the TV out", async () => {
    await page.keyboard.press("b");
    await expect.poll(() => brightest(tv)).toBe(0);
    await page.keyboard.press("b");
    await expect.poll(() => brightest(tv)).toBeGreaterThan(100);
  });

  await test.step("the GM's zoom is his own, and the ruler and the ping are momentary", async () => {
    await show.save();
    const frame = await frameOn(tv);
    await button(page, "Zoom in").click();
    await button(page, "Ruler").click();
    await page.mouse.move(...(await spot(page, [425, 325])));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, [725, 325])));
    await expect(tv.locator(".ruler")).toHaveText("30 ft");
    await page.mouse.up();
    await expect(tv.locator(".ruler")).toHaveCount(0);
    await button(page, "Ping").click();
    // Two seconds may fall between two looks from outside.
    await tv.evaluate(() => {
      const note = () => document.querySelector(".ping") && Object.assign(window, { pinged: true });
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await clickMap(page, [600, 300]);
    await expect.poll(() => tv.evaluate(() => window.pinged)).toBe(true);
    expect([await frameOn(tv), show.view.show.changed]).toEqual([frame, false]);
  });

  await test.step("Ctrl+Z undoes on a German keyboard too, where Z has the place of Y", async () => {
    await show.do(paint("fog", [300, 300]));
    await expect(button(page, "Undo")).toBeEnabled();
    await page.dispatchEvent("body", "keydown", { key: "z", code: "KeyY", ctrlKey: true });
    await expect(button(page, "Redo")).toBeEnabled();
    await show.panel.until(({ effects }) => effects.length === 0);
  });

  await test.step("an open roll shows the server's number", async () => {
    await page.getByLabel("What to roll").fill("2d6+100");
    await Promise.all([tv.getByText(/^2d6\+100 = 1\d\d$/).waitFor(), page.keyboard.press("Enter")]);
    await expect(page.getByRole("log")).toContainText(String(show.view.show.rolls[0].total));
  });

  await test.step("a calibrated cell is one inch", async () => {
    await button(page, "Camera").click();
    await button(page, "One-inch cells").click();
    await page.getByLabel("The TV's diagonal, in inches").fill("20");
    await button(page, "Apply").click();
    await expect(tv.locator(".inches")).toBeVisible();
    const inch = await tv.evaluate(() => Math.hypot(screen.width, screen.height) / 20);
    const [, , width] = (await frameOn(tv)).split(" ").map(Number);
    expect((TV.width / width) * show.view.ground.grid.cell).toBeCloseTo(inch);
    await button(page, "Done").click();
  });

  await test.step("the music of one card gives way to the next one's", async () => {
    const playing = async () => (await sound.played()).map(({ file, playing }) => [file.split("/").at(-1), playing]);
    await expect.poll(playing).toEqual([["yard-tune", true]]);
    await show.do(go("camp"));
    await expect.poll(playing).toEqual([
      ["yard-tune", false],
      ["camp-tune", true],
    ]);
  });

  await test.step("materials and avatars lie over the scene", async () => {
    await page.getByRole("tab", { name: "Show" }).click();
    await button(page, "Letter").click();
    await page.getByRole("button", { name: "Count Orlok" }).click();
    await expect(tv.getByText("Come at midnight")).toBeVisible();
    await expect(tv.getByText("Count Orlok")).toBeVisible();
    for (const window of [page, tv]) await expectAccessible(window);
  });
});
