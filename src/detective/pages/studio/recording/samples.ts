/** That of the shipped clips. It is enough for speech, and a minute of it takes 2.6 MB. */
export const SAMPLE_RATE = 22_050;

/** Levels are measured in frames of 20 ms. */
const FRAME = SAMPLE_RATE / 50;
/** A syllable fills this many frames, and a click does not. */
const SYLLABLE = 5;
/** The last frames of a take hold the click on Stop. */
const CLICK = 10;
/** The frames kept around the speech, for soft consonants. */
const MARGIN = { before: 5, after: 12 };

const decibels = (value: number): number => 10 ** (value / 20);
const SILENCE = decibels(-48);
/** A pause lies this far below the loudest syllable. */
const PAUSE = decibels(-24);
/** Speech stands at least this far above the room's noise. */
const ABOVE_NOISE = decibels(6);
/** The level of speech in the shipped clips. */
const TARGET = decibels(-18);
const CEILING = decibels(-1);

function rms(values: ArrayLike<number> & Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value * value;
  return Math.sqrt(sum / values.length);
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

function framesOf(samples: Float32Array): Float32Array[] {
  const length = Math.floor(samples.length / FRAME);
  return Array.from({ length }, (_, index) => samples.subarray(index * FRAME, (index + 1) * FRAME));
}

/** The gain dips around a peak that would clip, and fades in and out over a frame. */
function amplify(samples: Float32Array, gain: number): Float32Array {
  const allowed = framesOf(samples).map((frame) => Math.min(gain, CEILING / peakOf(frame)));
  const gainBefore = (frame: number): number => Math.min(allowed[frame - 1] ?? 0, allowed[frame] ?? 0);
  return samples.map((sample, index) => {
    const [frame, share] = [Math.floor(index / FRAME), (index % FRAME) / FRAME];
    return sample * (gainBefore(frame) * (1 - share) + gainBefore(frame + 1) * share);
  });
}

/** Cuts the silence off both ends, and brings the speech to the usual level. Null if nothing was said. */
export function trimAndNormalize(samples: Float32Array): Float32Array | null {
  const levels = framesOf(samples).map(rms);
  const syllables = levels.slice(0, -CLICK - SYLLABLE).map((_, at) => rms(levels.slice(at, at + SYLLABLE)));
  const noise = levels.toSorted((a, b) => a - b)[Math.floor(levels.length / 10)] ?? 0;
  const loudest = Math.max(0, ...syllables);
  if (loudest < Math.max(SILENCE, noise * ABOVE_NOISE)) return null;

  const isSpeech = (level: number): boolean => level >= Math.max(loudest * PAUSE, noise * ABOVE_NOISE);
  const [first, end] = [syllables.findIndex(isSpeech), syllables.findLastIndex(isSpeech) + SYLLABLE];
  const kept = samples.subarray(
    Math.max(0, first - MARGIN.before) * FRAME,
    Math.min(levels.length, end + MARGIN.after) * FRAME,
  );
  return amplify(kept, TARGET / rms(levels.slice(first, end).filter(isSpeech)));
}

/** 16-bit mono PCM, which every screen plays. Browsers record in formats that others cannot open. */
export function encodeWav(samples: Float32Array): ArrayBuffer {
  const HEADER = 44;
  const wav = new DataView(new ArrayBuffer(HEADER + 2 * samples.length));
  const label = (at: number, text: string): void => new Uint8Array(wav.buffer).set(new TextEncoder().encode(text), at);
  label(0, "RIFF");
  wav.setUint32(4, wav.byteLength - 8, true);
  label(8, "WAVEfmt ");
  wav.setUint32(16, 16, true); // the length of this chunk
  wav.setUint16(20, 1, true); // PCM
  wav.setUint16(22, 1, true); // channels
  wav.setUint32(24, SAMPLE_RATE, true);
  wav.setUint32(28, 2 * SAMPLE_RATE, true); // bytes a second
  wav.setUint16(32, 2, true); // bytes a sample
  wav.setUint16(34, 16, true); // bits a sample
  label(36, "data");
  wav.setUint32(40, 2 * samples.length, true);
  for (const [index, sample] of samples.entries()) wav.setInt16(HEADER + 2 * index, Math.round(sample * 0x7fff), true);
  return wav.buffer;
}
