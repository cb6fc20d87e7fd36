import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { packagePath } from "../../src/narrative/hosts/disk.ts";
import { collectFaults } from "../testing/pages.ts";
import { autoplayPolicy, recordSound, standInForSpeech, tone, withoutGesture } from "../testing/sound.ts";

const PAGE = `<!doctype html><script type="module">
  ${["decoded", "mixer", "speech", "stream", "voices"].map((name) => `import * as ${name} from "./${name}.js";`).join("")}
  Object.assign(window, decoded, mixer, speech, stream, voices);
  mixer.mixer();
  voices.voices();
</script>`;

const FILES = {
  "/": PAGE,
  "/long.wav": tone(30),
  "/short.wav": tone(0.2),
  "/loud.wav": tone(30, { peak: 1 }),
  "/broken.wav": "RIFF, and no more",
};
const TYPES = { "/": "text/html", js: "text/javascript" };

/** The built module on a bare page. `run` is no gesture. `/stalled.wav` never arrives. */
const test = base.extend({
  async open({ page }, use) {
    const server = createServer(({ url }, response) => {
      if (url === "/stalled.wav") return;
      const body = url.endsWith(".js") ? readFileSync(packagePath(`dist/dom/sound${url}`)) : FILES[url];
      if (!body) return response.writeHead(404).end();
      const type = TYPES[url.split(".").at(-1)] ?? "audio/wav";
      response
        .writeHead(200, { "content-type": type, "accept-ranges": "bytes", "content-length": body.length })
        .end(body);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const faults = [];
    collectFaults(page.context(), faults);
    await use(async () => {
      const sound = await recordSound(page);
      await page.goto(`http://bar.test:${server.address().port}/`);
      const gains = async () => (await sound.playing()).map(({ gain }) => Number(gain.toFixed(2)));
      return { sound, gains, run: await withoutGesture(page), port: server.address().port };
    });
    server.closeAllConnections();
    server.close();
    expect(faults).toEqual([]);
  },
});

test.use(autoplayPolicy("document-user-activation-required"));

test("a clip is blocked until a click, and a loop waits for it, and for the end of an interruption", async ({
  page,
  open,
}) => {
  const { sound, run } = await open();
  await run(`playDecoded("long.wav", { channel: "music", loop: { start: 1, end: 2 }, offset: 100 }) && null`);
  await run(`stream("long.wav", { channel: "music", loop: true, offset: 70 }) && null`);
  expect(await run(`stream("short.wav", { channel: "cues" }).outcome`)).toBe("blocked");
  expect([await run("mixer().isBlocked()"), await sound.played()]).toEqual([true, []]);

  await page.mouse.click(5, 5);
  await expect.poll(sound.playing).toHaveLength(2);
  await expect.poll(sound.level).toBeGreaterThan(0);
  const offsets = Object.fromEntries((await sound.played()).map(({ decoded, offset }) => [decoded, offset]));
  expect([Math.floor(offsets.true), offsets.false >= 10]).toEqual([1, true]);

  await run("mixer().context.suspend()");
  await expect.poll(() => run("mixer().isBlocked()")).toBe(true);
  await page.keyboard.press("a");
  expect(await run(`playDecoded("short.wav", { channel: "cues" }).outcome`)).toBe("ended");
  await expect.poll(sound.playing).toHaveLength(2);
});

test("every sound comes to one outcome, however many there are", async ({ page, open }) => {
  await page.clock.install();
  const { run } = await open();
  await page.mouse.click(5, 5);
  const outcomes = (name) =>
    `Promise.all([stream, playDecoded].map((play) => play("${name}.wav", { channel: "voice" }).outcome))`;
  expect(await run(outcomes("short"))).toEqual(["ended", "ended"]);
  expect(await run(outcomes("none"))).toEqual(["failed", "failed"]);
  expect(await run(outcomes("broken"))).toEqual(["failed", "failed"]);
  await run(`void (window.stalled = ${outcomes("stalled")})`);
  await page.clock.runFor(5000);
  expect(await run("stalled")).toEqual(["failed", "failed"]);
  const crowd = await run(
    `Promise.all(Array.from({ length: 10 }, () => stream("short.wav", { channel: "cues" }).outcome))`,
  );
  expect(crowd).toEqual([...Array(2).fill("stopped"), ...Array(8).fill("ended")]);
});

test("the sum never clips, and volumes and the mute reach every sound", async ({ page, open }) => {
  const { sound, gains, run, port } = await open();
  await page.mouse.click(5, 5);
  await run(`preload("loud.wav")`);
  await run(`for (const channel of ["music", "cues", "cues", "cues"]) playDecoded("loud.wav", { channel })`);
  await expect.poll(sound.level).toBeGreaterThan(0.6);
  expect(await sound.loudest()).toBeLessThan(1);

  await run(`stream("http://127.0.0.1:${port}/long.wav", { channel: "music" }) && null`);
  await run("mixer().setLevels({ music: 0.5, voice: 1, cues: 0.2, muted: false })");
  await expect.poll(gains).toEqual([0.5, 0.2, 0.2, 0.2, 0.5]);
  expect((await sound.playing()).at(-1)).toMatchObject({ file: "/long.wav", peak: null });
  await run("mixer().setLevels({ music: 0.5, voice: 1, cues: 0.2, muted: true })");
  await expect.poll(async () => [await gains(), await sound.level()]).toEqual([[0, 0, 0, 0, 0], 0]);
});

test("a cross-fade keeps the power even, and music stays down between two lines", async ({ page, open }) => {
  await page.clock.install();
  const { sound, gains, run } = await open();
  await page.mouse.click(5, 5);
  await run(`preload("long.wav").then(() => void (window.first = playDecoded("long.wav", { channel: "music" })))`);
  await expect.poll(gains).toEqual([1]);
  await page.clock.pauseAt(Date.now() + 2000);
  await run(`window.second = playDecoded("long.wav", { channel: "music", fadeIn: 20, replaces: first }), null`);
  await expect.poll(async () => (await gains())[1]).toBeGreaterThan(0.03);
  const [out, into] = (await sound.playing()).map(({ gain }) => gain);
  expect([out < 1, Math.hypot(out, into)]).toEqual([true, expect.closeTo(1, 2)]);
  expect(await run("first.outcome")).toBe("stopped");

  const music = () => run(`mixer().gainOf("music").toFixed(2)`);
  await run(`playDecoded("short.wav", { channel: "voice" }).outcome`);
  await page.clock.runFor(1500);
  await run(`playDecoded("short.wav", { channel: "voice" }).outcome`);
  await page.clock.runFor(1500);
  await expect.poll(music).toBe("0.25");
  await page.clock.runFor(500);
  await expect.poll(music).toBe("1.00");
});

test("speech goes by sentences, past an online voice that fails and an end that is never told", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const speech = await standInForSpeech(page, [
    { name: "Microsoft Svetlana Online (Natural)", lang: "ru-RU", localService: false, fault: "error" },
    { name: "Milena", lang: "ru_RU", fault: "endless" },
    { name: "Anna", lang: "de-DE", fault: "mute" },
  ]);
  const said = async () => (await speech.spoken()).map(({ text, voice, volume }) => `${voice} ${volume}: ${text}`);
  const { run } = await open();
  await page.mouse.click(5, 5);
  await run(`void (window.line = speak("Кто там? Это я.", { lang: "ru" }))`);
  await expect.poll(said).toEqual(["Milena 1: Кто там?"]);
  for (const muted of [true, false]) {
    await run(`mixer().setLevels({ music: 1, voice: 0.5, cues: 1, muted: ${muted} })`);
    await page.clock.runFor(10);
  }
  await page.clock.runFor(10_000);
  expect(await run("line.outcome")).toBe("ended");
  expect((await said()).slice(1)).toEqual(["Milena 0: Кто там?", "Milena 0.5: Кто там?", "Milena 0.5: Это я."]);

  expect(await run(`[voices().has("ru"), voices().has("en")]`)).toEqual([true, false]);
  expect(await run(`speak("Who is it?", { lang: "en" }).outcome`)).toBe("failed");
  await run(`void (window.line = speak("Wer ist da?", { lang: "de" }))`);
  await page.clock.runFor(4000);
  expect(await run("line.outcome")).toBe("failed");
});
