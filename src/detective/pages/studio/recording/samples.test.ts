import { fileTypeFromBuffer } from "file-type";
import { expect, test } from "vitest";
import { encodeWav, peakOf, SAMPLE_RATE, trimAndNormalize } from "./samples.ts";
import { decibels, levelOf, sound } from "./testing/sound.ts";

const seconds = ({ length }) => length / SAMPLE_RATE;
const ROOM = -60;

test.each([-40, -25, -6])("speech at %i dB comes out at the shipped clips' level, without its silent ends", (level) => {
  const clip = trimAndNormalize(sound([2, level - 30], [1.5, level], [3, level - 30]));
  expect(seconds(clip)).toBeGreaterThan(1.5);
  expect(seconds(clip)).toBeLessThan(2.1);
  expect(levelOf(clip.subarray(0.5 * SAMPLE_RATE, 1.5 * SAMPLE_RATE))).toBeCloseTo(-18, 0);
  expect([clip[0], clip.at(-1)].map(Math.abs)).toEqual([0, expect.closeTo(0, 3)]);
});

test("a pause within the line and a quiet last word are kept", () => {
  const clip = trimAndNormalize(sound([1, ROOM], [1, -20], [2, ROOM], [0.5, -36], [1, ROOM]));
  expect(seconds(clip)).toBeGreaterThan(3.5);
});

test("speech from the first moment to the last is kept whole", () => {
  expect(seconds(trimAndNormalize(sound([1, -20], [0.3, -45], [1, -20])))).toBeCloseTo(2.3, 1);
});

test("the click on Stop does not keep the silence before it", () => {
  expect(seconds(trimAndNormalize(sound([1, -20], [3, ROOM], [0.02, -10], [0.1, ROOM])))).toBeLessThan(1.5);
});

test("a knock in a quiet take does not clip", () => {
  const clip = trimAndNormalize(sound([1, ROOM], [3, -35], [0.005, -10], [3, -35], [1, ROOM]));
  expect(peakOf(clip)).toBeCloseTo(decibels(-1), 3);
});

test.each([
  ["no samples", new Float32Array()],
  ["a muted microphone", new Float32Array(3 * SAMPLE_RATE)],
  ["a quiet room", sound([3, ROOM])],
  ["a steady hum", sound([3, -35])],
  ["only the click on Stop", sound([3, ROOM], [0.02, -10], [0.1, ROOM])],
])("a take of %s is silent", (_, samples) => expect(trimAndNormalize(samples)).toBeNull());

test("a clip is stored as a WAV of 16 bits", async () => {
  const wav = encodeWav(Float32Array.of(0, 0.5, -1));
  expect(await fileTypeFromBuffer(wav)).toMatchObject({ ext: "wav" });
  expect([...new Int16Array(wav, 44)]).toEqual([0, 16_384, -32_767]);
});
