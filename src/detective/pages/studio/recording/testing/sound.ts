import { SAMPLE_RATE } from "../samples.ts";

export const decibels = (value) => 10 ** (value / 20);

export function levelOf(samples) {
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** Stretches of a tone that wavers like a voice, each `[seconds, level in dB]`. */
export function sound(...stretches) {
  const phaseAt = (time) => 2 * Math.PI * 300 * time + 20 * Math.sin(2 * Math.PI * 4 * time);
  const stretch = ([seconds, level]) =>
    Array.from(
      { length: Math.round(seconds * SAMPLE_RATE) },
      (_, index) => Math.SQRT2 * decibels(level) * Math.sin(phaseAt(index / SAMPLE_RATE)),
    );
  return Float32Array.from(stretches.flatMap(stretch));
}
