import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { transformWithOxc } from "vite";
import type * as Measures from "../../scripts/music/measure.ts";
import { MOODS } from "../../src/detective/case/case.ts";
import { CUES, MUSIC, PADS } from "../../src/detective/rules/sound-slots.ts";

const FOLDER = "content/sound";
const MEASURES = "scripts/music/measure.ts";
const music = MOODS.flatMap((mood) => MUSIC.map((slot) => `${mood}/${slot}`));
const cues = [...CUES, ...PADS].map((slot) => `cues/${slot}`);
const loops: Record<string, Measures.Loop> = JSON.parse(readFileSync(`${FOLDER}/loops.json`, "utf8"));

test("every slot has its sound, and together they weigh under 10 MB", () => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".mp3"))
    .map((path) => path.replaceAll("\\", "/"));
  expect(files.sort()).toEqual([...music, ...cues].map((name) => `${name}.mp3`).sort());
  expect(Object.keys(loops).sort()).toEqual(music.toSorted());
  expect(files.reduce((bytes, path) => bytes + statSync(`${FOLDER}/${path}`).size, 0)).toBeLessThan(10_000_000);
});

test("as a browser decodes them, the sounds are even and unclipped, cues start at once and loops have no seam", async ({
  page,
}) => {
  const { code } = await transformWithOxc(readFileSync(MEASURES, "utf8"), MEASURES);
  const measures = await page.evaluateHandle<typeof Measures>(
    `import(${JSON.stringify(`data:text/javascript,${encodeURIComponent(code)}`)}).then((all) => ({ ...all }))`,
  );
  const measured = (name: string) =>
    measures.evaluate(
      async ({ measure, RATE }, { file, loop }) => {
        const bytes = await (await fetch(`data:audio/mpeg;base64,${file}`)).arrayBuffer();
        const sound = await new OfflineAudioContext(2, 1, RATE).decodeAudioData(bytes);
        return measure([sound.getChannelData(0), sound.getChannelData(1)], loop);
      },
      { file: readFileSync(`${FOLDER}/${name}.mp3`, "base64"), loop: loops[name] },
    );

  for (const name of music) {
    const { lufs, peak, mismatch, step } = await measured(name);
    expect.soft(Math.abs(lufs + 20), `${name}: LU from -20 LUFS`).toBeLessThan(1);
    expect.soft(peak, `${name}: true peak`).toBeLessThan(-1);
    expect.soft(mismatch, `${name}: mismatch around the seam`).toBeLessThan(-12);
    expect.soft(step, `${name}: step at the seam`).toBeLessThan(0.5);
  }
  for (const name of cues) {
    const { lufs, peak, onset, seconds } = await measured(name);
    expect.soft(Math.abs(lufs + 16), `${name}: LU from -16 LUFS`).toBeLessThan(1);
    expect.soft(peak, `${name}: true peak`).toBeLessThan(-1);
    expect.soft(onset, `${name}: silence at the start`).toBeLessThan(0.05);
    if (name === "cues/last-seconds") expect.soft(seconds).toBeCloseTo(10, 2);
  }
});
