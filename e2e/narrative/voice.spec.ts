import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { buildSite } from "../../src/narrative/site/build.ts";
import { openProject } from "../../src/narrative/site/project.ts";
import { autoplayPolicy, clickOnce, recordSound, standInForSpeech, tone, withoutGesture } from "../testing/sound.ts";
import { test } from "./testing/fixtures.ts";

test.use(autoplayPolicy("user-gesture-required"));

const outcomeOf = (voice: string): string => `new Promise((resolve) => {
  for (const name of ["voiceEnd", "voiceBlocked", "voiceError"]) $.dialog.on(name, () => resolve(name));
  $.dialog.show("Listen.", { voice: "${voice}" });
})`;

test("after one click every clip plays, and the page hears of one that is refused, missing or broken", async ({
  page,
  write,
  openBare,
}) => {
  write({ "one.wav": tone(0.3), "two.wav": tone(0.3), "broken.wav": "RIFF, and no more" });
  const [sound, run] = [await recordSound(page), await withoutGesture(page)];
  await openBare();
  await run("mount({})");
  expect(await run(outcomeOf("one.wav"))).toBe("voiceBlocked");

  await clickOnce(page);
  const outcomes = [];
  for (const name of ["one", "none", "broken", "two", "two"]) outcomes.push(await run(outcomeOf(`${name}.wav`)));
  expect(outcomes).toEqual(["voiceEnd", "voiceError", "voiceError", "voiceEnd", "voiceEnd"]);
  const heard = (await sound.played()).map(({ file, peak }) => [file, Number(peak) > 0.4]);
  expect(heard).toEqual(["/one.wav", "/two.wav", "/two.wav"].map((file) => [file, true]));
});

test("music gives way to a voice, which stops for the next line and for a close", async ({ page, stage, write }) => {
  write({ "tune.wav": tone(1), "one.wav": tone(60), "two.wav": tone(60) });
  const sound = await recordSound(page);
  const gains = async () => (await sound.playing()).map(({ file, gain }) => `${file} ${gain.toFixed(2)}`).sort();
  await stage();
  await page.mouse.click(10, 10);
  await page.evaluate(() => $.story.play({ text: "music tune.wav\nvoice one.wav\nA: One.\nvoice two.wav\nA: Two." }));
  await expect.poll(gains).toEqual(["/one.wav 1.00", "/tune.wav 0.25"]);
  await page.evaluate(() => $.story.advance() && $.dialog.voiceVolume(0.5));
  await expect.poll(gains).toEqual(["/tune.wav 0.25", "/two.wav 0.50"]);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await sound.playing()).map(({ file }) => file)).toEqual(["/tune.wav"]);
});

test("sounds on a disk or on another site play beside the context, which would silence them", async ({
  page,
  folder,
  write,
}) => {
  write({ "tune.wav": tone(1), "one.wav": tone(60), "sounds.scene": "music tune.wav\nvoice one.wav\n~ One." });
  write({ "story.json": JSON.stringify({ start: "sounds.scene", lang: "en" }) });
  const out = test.info().outputPath("site");
  buildSite(openProject(folder), out);
  const sound = await recordSound(page);
  await page.goto(pathToFileURL(join(out, "index.html")).href);
  await page.getByRole("button", { name: "New game" }).last().click();
  const heard = async () =>
    (await sound.playing())
      .map(({ loop, gain, peak }) => `${loop ? "music" : "voice"} ${gain.toFixed(2)} ${peak}`)
      .sort();
  await expect.poll(heard).toEqual(["music 0.20 null", "voice 1.00 null"]);
});

test("lines with no voice are read aloud on request, each speaker in their own way", async ({ page, stage }) => {
  const speech = await standInForSpeech(page, [{ name: "Samantha", lang: "en-US" }]);
  const said = async () => (await speech.spoken()).map(({ text, pitch }) => [text, pitch]);
  await stage();
  await page.mouse.click(10, 10);
  await page.evaluate(() => {
    $.dialog.show("Silent.");
    $.dialog.close();
    $.speech(true);
    $.dialog.show("Spoken [b]once[/b].");
    clock.advance(500);
  });
  await expect.poll(said).toEqual([["Spoken once.", 1]]);
  await page.evaluate(() => $.dialog.show("Recorded.", { voice: "sfx/bell.wav" }));
  await page.evaluate(() => $.dialog.show("Mine.", { speaker: "Ada" }));
  await expect.poll(said).toEqual([
    ["Spoken once.", 1],
    ["Mine.", 1.2],
  ]);
});

test("prefetching really loads pictures and sounds", async ({ page, stage }) => {
  await stage();
  await page.evaluate(() => $.dialog.prefetch(["art/ada.svg", "sfx/bell.wav", "art/none.png", "sfx/none.ogg"]));
  await expect
    .poll(() => page.evaluate(() => $.dialog.prefetchInfo()))
    .toMatchObject({ textures: ["art/ada.svg"], sounds: ["sfx/bell.wav"], failed: ["art/none.png", "sfx/none.ogg"] });
});
