import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RATE, type Stereo } from "./measure.ts";

const SOUND_FONT = "/usr/share/sounds/sf2/MuseScore_General_Full.sf2";
const RAW = ["-f", "f32le", "-ar", `${RATE}`, "-ac", "2"];

const scratch = mkdtempSync(join(tmpdir(), "storyhall-music-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function ffmpeg(...args: string[]): Buffer {
  return execFileSync("ffmpeg", ["-v", "error", "-nostdin", "-y", ...args], { maxBuffer: 2 ** 30 });
}

function fromRaw(bytes: Buffer): Stereo {
  const samples = new Float32Array(new Uint8Array(bytes).buffer);
  const [left, right] = [new Float32Array(samples.length / 2), new Float32Array(samples.length / 2)];
  for (let at = 0; at < left.length; at++) {
    left[at] = samples[2 * at] ?? 0;
    right[at] = samples[2 * at + 1] ?? 0;
  }
  return [left, right];
}

function input(name: string, [left, right]: Stereo): string[] {
  const path = join(scratch, name);
  const samples = new Float32Array(2 * left.length);
  for (let at = 0; at < left.length; at++) {
    samples[2 * at] = left[at] ?? 0;
    samples[2 * at + 1] = right[at] ?? 0;
  }
  writeFileSync(path, samples);
  return [...RAW, "-i", path];
}

/** Renders without effects, at the samples' own rate, since FluidSynth would alias at a lower one. */
export function synthesise(midi: Buffer): Stereo {
  const [source, target] = [join(scratch, "part.mid"), join(scratch, "part.raw")];
  writeFileSync(source, midi);
  const options = "-niq -R 0 -C 0 -g 1 -r 44100 -T raw -O float -o synth.dynamic-sample-loading=1".split(" ");
  execFileSync("fluidsynth", [...options, "-F", target, SOUND_FONT, source]);
  return fromRaw(ffmpeg("-f", "f32le", "-ar", "44100", "-ac", "2", "-i", target, ...RAW, "-"));
}

export function filter(graph: string, ...sounds: Stereo[]): Stereo {
  return fromRaw(ffmpeg(...sounds.flatMap((sound, at) => input(`${at}.raw`, sound)), "-lavfi", graph, ...RAW, "-"));
}

export function encode(sound: Stereo, kilobits: number, path: string): void {
  const codec = `-c:a libmp3lame -abr 1 -b:a ${kilobits}k -compression_level 3 -bitexact`.split(" ");
  ffmpeg(...input("master.raw", sound), ...codec, path);
}

export const decode = (path: string) => fromRaw(ffmpeg("-i", path, ...RAW, "-"));

/** FFmpeg draws a very short sound nearly black, so silence is added to it. */
export function drawSpectrogram(path: string, picture: string): void {
  ffmpeg("-i", path, "-lavfi", "apad=whole_dur=20,showspectrumpic=s=1024x512:drange=90", picture);
}
