import type { Arrangement } from "./arrange.ts";
import { cueLoudness, loudness, RATE, type Stereo } from "./measure.ts";
import { midiFile } from "./midi.ts";
import { perform, secondsOf } from "./perform.ts";
import { filter, synthesise } from "./programs.ts";
import { seededRandom } from "./random.ts";

/** Time for the last note and its reverb to die. */
const TAIL_SECONDS = 7;
/** How much of a loop's second time round is in its file. */
export const OVERLAP_SECONDS = 1;

const samplesIn = (seconds: number) => Math.round(seconds * RATE);
const amplitude = (decibels: number) => 10 ** (decibels / 20);
const both = (sound: Stereo, change: (side: Float32Array, index: 0 | 1) => Float32Array): Stereo => [
  change(sound[0], 0),
  change(sound[1], 1),
];
const silence = (seconds: number): Stereo => [
  new Float32Array(samplesIn(seconds)),
  new Float32Array(samplesIn(seconds)),
];

function addInto(target: Float32Array, source: Float32Array, gain: number): Float32Array {
  const length = Math.min(target.length, source.length);
  for (let at = 0; at < length; at++) target[at] = (target[at] ?? 0) + gain * (source[at] ?? 0);
  return target;
}

const mixInto = (target: Stereo, source: Stereo, decibels: number) =>
  both(target, (side, index) => addInto(side, source[index], amplitude(decibels)));

/** Narrows a recording's own stereo image and moves it, with constant power. */
function place(sound: Stereo, pan: number): Stereo {
  return both(sound, (side, index) => {
    const gain = Math.sqrt(1 + (index ? pan : -pan));
    return addInto(addInto(new Float32Array(side.length), side, 0.8 * gain), sound[index ? 0 : 1], 0.2 * gain);
  });
}

/** A room's impulse response: noise that starts after 18 ms, and loses its treble as it dies. */
function room(seconds: number): Stereo {
  return both(silence(seconds), (side, index) => {
    const random = seededRandom(`room ${index}`);
    let smooth = 0;
    return side.map((_, at) => {
      const age = at / side.length;
      smooth += (random() - smooth) * 0.6 * Math.exp(-2.2 * age);
      return at < samplesIn(0.018) ? 0 : smooth * amplitude(-60 * age);
    });
  });
}

/** Renders each part alone and sets it to the score's level by measurement, so no preset's own volume matters. */
export function mix(piece: Arrangement): Stereo {
  const {
    name,
    seconds: cue,
    room: [decay, wetLevel],
  } = piece.score;
  const level = cue ? cueLoudness : loudness;
  const seconds = secondsOf(piece) + TAIL_SECONDS;
  const dry = silence(seconds);
  for (const part of piece.parts) {
    const stem = place(synthesise(midiFile(perform(piece, part), seconds)), part.pan);
    const measured = level(stem);
    if (!(measured > -70)) throw new Error(`${name}: ${part.name} is silent`);
    mixInto(dry, stem, -24 + part.level - measured);
  }
  const wet = filter("[0]highpass=180[send];[send][1]afir=gtype=gn", dry, room(decay));
  return mixInto(dry, wet, level(dry) + wetLevel - level(wet));
}

/** Repeats the music every `period`, so that what rings past the end sounds over the beginning. */
function wrap(sound: Stereo, period: number, from: number, seconds: number): Stereo {
  const [length, offset] = [samplesIn(period), samplesIn(period + from)];
  return both(silence(seconds), (side, index) =>
    side.map((_, at) => {
      const within = (at + offset) % length;
      return (sound[index][within] ?? 0) + (sound[index][within + length] ?? 0);
    }),
  );
}

/** Removes rumble, limits peaks, and fades both ends of the file. */
export function master(sound: Stereo, piece: Arrangement, decibels: number): Stereo {
  const period = secondsOf(piece);
  const cue = piece.score.seconds;
  const seconds = cue ?? period + OVERLAP_SECONDS;
  const fade = cue ? Math.min(0.8, cue / 3, Math.max(0.05, cue - period)) : 0.05;
  // A loop's filters get a run-up, so that they are in the same state each time round.
  const runUp = cue ? 0 : 2;
  const graph = [
    `volume=${decibels}dB,highpass=35`,
    `alimiter=limit=${amplitude(-2.5)}:attack=3:release=60:level=false:latency=true`,
    `atrim=start=${runUp}:duration=${seconds},asetpts=PTS-STARTPTS`,
    `afade=in:d=0.002,afade=out:st=${seconds - fade}:d=${fade}`,
  ];
  return filter(graph.join(), cue ? sound : wrap(sound, period, -runUp, runUp + seconds + 1));
}
