// The browser test loads this file into a page, so it imports nothing.

export type Stereo = [left: Float32Array, right: Float32Array];
export interface Loop {
  start: number;
  end: number;
}

export const RATE = 32_000;
export const MUSIC_LUFS = -20;
export const CUE_LUFS = -16;

const decibels = (power: number) => 10 * Math.log10(power);
const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;
const lufs = (power: number) => decibels(power) - 0.691;

/** ITU-R BS.1770's two K-weighting filters, derived for our rate, as b0, b1, b2, a1, a2. */
function kWeighting() {
  const poles = (hertz: number, q: number) => {
    const k = Math.tan((Math.PI * hertz) / RATE);
    const a0 = 1 + k / q + k * k;
    return { k, q, a0, a1: (2 * (k * k - 1)) / a0, a2: (1 - k / q + k * k) / a0 };
  };
  const { k, q, a0, a1, a2 } = poles(1681.97445, 0.70717524);
  const high = 10 ** (3.99984385 / 20);
  const band = (high ** 0.49966677 * k) / q;
  const cut = poles(38.13547088, 0.50032704);
  return [
    [(high + band + k * k) / a0, (2 * (k * k - high)) / a0, (high - band + k * k) / a0, a1, a2],
    [1, -2, 1, cut.a1, cut.a2],
  ] as const;
}

/** The K-weighted power of each 400 ms, in steps of 100 ms. */
function momentaryPowers(sound: Stereo): number[] {
  const hop = RATE / 10;
  const hops = new Array<number>(Math.max(4, Math.ceil(sound[0].length / hop))).fill(0);
  for (const channel of sound) {
    const samples = channel.slice();
    for (const [b0, b1, b2, a1, a2] of kWeighting()) {
      let z1 = 0;
      let z2 = 0;
      for (let at = 0; at < samples.length; at++) {
        const input = samples[at] ?? 0;
        const output = b0 * input + z1;
        z1 = b1 * input - a1 * output + z2;
        z2 = b2 * input - a2 * output;
        samples[at] = output;
      }
    }
    for (const [at, before] of hops.entries())
      hops[at] = before + energy(samples.subarray(at * hop, (at + 1) * hop)) / hop;
  }
  return hops.slice(3).map((_, at) => mean(hops.slice(at, at + 4)));
}

function energy(samples: Float32Array): number {
  let total = 0;
  for (let at = 0; at < samples.length; at++) total += (samples[at] ?? 0) ** 2;
  return total;
}

/** Gated, integrated loudness (EBU R128), in LUFS. */
export function loudness(sound: Stereo): number {
  const audible = momentaryPowers(sound).filter((power) => lufs(power) > -70);
  const gate = mean(audible) / 10;
  return lufs(mean(audible.filter((power) => power > gate)));
}

/** The loudness of the moments within 6 LU of the loudest, so that a build-up or a long tail does not count. */
export function cueLoudness(sound: Stereo): number {
  const powers = momentaryPowers(sound);
  const gate = Math.max(...powers) / 4;
  return lufs(mean(powers.filter((power) => power > gate)));
}

/** In dBTP: four times oversampled by a windowed sinc, around every sample above -12 dBFS. */
function truePeak(sound: Stereo): number {
  const reach = 12;
  const kernels = [-0.5, -0.25, 0.25, 0.5].map((offset) =>
    Array.from({ length: 2 * reach + 1 }, (_, tap) => {
      const x = Math.PI * (tap - reach - offset);
      return (Math.sin(x) / x) * Math.cos(x / (2 * reach + 2)) ** 2;
    }),
  );
  let peak = 0;
  for (const samples of sound) {
    for (let at = 0; at < samples.length; at++) {
      const size = Math.abs(samples[at] ?? 0);
      if (size > peak) peak = size;
      if (size < 0.25) continue;
      for (const kernel of kernels) {
        const between = kernel.reduce((total, weight, tap) => total + weight * (samples[at + tap - reach] ?? 0), 0);
        peak = Math.max(peak, Math.abs(between));
      }
    }
  }
  return decibels(peak ** 2);
}

/**
 * `mismatch` is how far the 100 ms around `end` differ from those around `start`, in dB below the sound there.
 * `step` is the jump that looping adds, as a share of the largest step between samples within 5 ms.
 */
export function seam(sound: Stereo, { start, end }: Loop): { mismatch: number; step: number } {
  const around = (samples: Float32Array, seconds: number, reach: number) =>
    samples.slice(Math.round((seconds - reach) * RATE), Math.round((seconds + reach) * RATE));
  const sides = sound.map((samples) => {
    const [first, second] = [around(samples, start, 0.05), around(samples, end, 0.05)];
    const difference = first.map((sample, at) => sample - (second[at] ?? Number.NaN));
    const near = around(samples, start, 0.005);
    const largest = Math.max(...near.subarray(1).map((sample, at) => Math.abs(sample - (near[at] ?? 0))));
    return {
      mismatch: energy(difference) / energy(first),
      step: Math.abs(difference[first.length / 2] ?? 0) / largest,
    };
  });
  return {
    mismatch: decibels(Math.max(...sides.map((side) => side.mismatch))),
    step: Math.max(...sides.map((side) => side.step)),
  };
}

/** Seconds until the sound first passes -40 dBFS. */
function onset([left, right]: Stereo): number {
  return left.findIndex((sample, at) => Math.max(Math.abs(sample), Math.abs(right[at] ?? 0)) > 0.01) / RATE;
}

export function measure(sound: Stereo, loop?: Loop) {
  return {
    seconds: sound[0].length / RATE,
    lufs: loop ? loudness(sound) : cueLoudness(sound),
    peak: truePeak(sound),
    onset: onset(sound),
    ...(loop && seam(sound, loop)),
  };
}
