import { expect } from "@playwright/test";
import { keep } from "../../src/tabletop/rules/testing/keep.ts";
import { autoplayPolicy, clickOnce, recordSound, tone, withoutGesture } from "../testing/sound.ts";
import { test } from "./testing/hall.ts";

test.use({ locale: "en-US", ...autoplayPolicy("user-gesture-required") });

test("after one click the TV plays every clip over lowered music, tells of a lost one, and stays awake", async ({
  hall,
}) => {
  const contents = keep();
  const clips = ["one", "lost", "two"];
  const script = clips.map((name) => `voice ${name}\nPorter: ${name}.`).join("\n");
  Object.assign(contents.scenes[1], { music: "tune", cutscene: { script, files: clips } });
  const campaign = await hall.campaign(contents, { tune: tone(1), one: tone(60), lost: tone(1), two: tone(60) });
  const show = await hall.launch(campaign, { card: "gate" });
  let sound = null;
  const tv = await hall.presentation(show, async (blank) => {
    sound = await recordSound(blank);
    await blank.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
    await blank.route("**/lost", (route) => route.abort());
  });
  const gains = async () =>
    (await sound.playing())
      .map(({ file, gain, peak }) => `${file.split("/").at(-1)} ${peak > 0.4 && gain.toFixed(2)}`)
      .sort();
  const video = async () =>
    (await withoutGesture(tv))(`[...document.querySelectorAll("body > video")].map((video) => ({
      playing: !video.paused && video.videoWidth > 0,
      fillsWindow: video.offsetWidth === innerWidth && video.offsetHeight === innerHeight,
      audible: !video.muted && !video.loop && video.captureStream().getAudioTracks().length > 0,
    }))`);

  await show.do({ type: "cutscene", line: 0 });
  await show.panel.until((view) => view.tv?.silenced);
  await expect.poll(video).toEqual([{ playing: true, fillsWindow: true, audible: false }]);
  await clickOnce(tv);
  await expect.poll(gains).toEqual(["one 1.00", "tune 0.25"]);
  await expect.poll(video).toEqual([{ playing: true, fillsWindow: true, audible: true }]);

  await show.do({ type: "cutscene", line: 1 });
  await show.panel.until((view) => view.tv.voiceFailed);
  await show.do({ type: "cutscene", line: 2 });
  await expect.poll(gains).toEqual(["tune 0.25", "two 1.00"]);
  await show.panel.until((view) => !view.tv.voiceFailed && !view.tv.silenced);
});
