import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type Arrangement, arrange, faultsOf } from "./arrange.ts";
import { CUE_LUFS, cueLoudness, type Loop, loudness, MUSIC_LUFS, measure, type Stereo, seam } from "./measure.ts";
import { master, mix, OVERLAP_SECONDS } from "./mix.ts";
import { secondsOf } from "./perform.ts";
import { decode, drawSpectrogram, encode } from "./programs.ts";
import { readScores } from "./score.ts";

const FOLDER = fileURLToPath(new URL("../../content/sound", import.meta.url));
const LOOPS = join(FOLDER, "loops.json");

/** The quiet beds have little treble to encode. */
function kilobitsFor(name: string): number {
  return name.startsWith("cues/") ? 96 : /thinking|reveal/.test(name) ? 60 : 76;
}

/** Limiting and encoding both change the loudness, so the gain is corrected by what the MP3 decodes to. */
function record(piece: Arrangement, path: string): Stereo {
  const [level, target] = piece.score.seconds ? [cueLoudness, CUE_LUFS] : [loudness, MUSIC_LUFS];
  const mixed = mix(piece);
  let gain = target - level(mixed) + 0.4;
  for (let attempt = 1; ; attempt++) {
    encode(master(mixed, piece, gain), kilobitsFor(piece.score.name), path);
    const decoded = decode(path);
    const error = target - level(decoded);
    if (Math.abs(error) < 0.25 || attempt === 4) return decoded;
    gain += error;
  }
}

/** The two copies of the overlap differ by the encoder's noise. The seam goes where that differs least. */
function findLoop(decoded: Stereo, period: number): Loop {
  const candidates = Array.from({ length: OVERLAP_SECONDS * 100 - 49 }, (_, step) => {
    const loop = { start: (25 + step) / 100, end: Math.round(25 + step + period * 100) / 100 };
    const { mismatch, step: jump } = seam(decoded, loop);
    return { loop, cost: mismatch + 20 * jump };
  });
  return candidates.reduce((one, other) => (other.cost < one.cost ? other : one)).loop;
}

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" }, spectrograms: { type: "string" } },
  allowPositionals: true,
});
const pieces = readScores()
  .filter(({ name }) => positionals.length === 0 || positionals.some((word) => name.includes(word)))
  .map(arrange);
const faults = pieces.length ? pieces.flatMap(faultsOf) : [`No piece is named ${positionals.join(" or ")}`];
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}

const loops: Record<string, Loop> = existsSync(LOOPS) ? JSON.parse(readFileSync(LOOPS, "utf8")) : {};
const table: Record<string, object> = {};
for (const piece of pieces) {
  const { name, seconds } = piece.score;
  const path = join(FOLDER, `${name}.mp3`);
  mkdirSync(dirname(path), { recursive: true });
  const decoded = values.check ? decode(path) : record(piece, path);
  if (!values.check && !seconds) {
    loops[name] = findLoop(decoded, secondsOf(piece));
    writeFileSync(LOOPS, `${JSON.stringify(loops, null, 2)}\n`);
  }
  if (values.spectrograms) {
    mkdirSync(values.spectrograms, { recursive: true });
    drawSpectrogram(path, join(values.spectrograms, `${name.replace("/", "-")}.png`));
  }
  const figures = Object.entries({ kB: readFileSync(path).length / 1000, ...measure(decoded, loops[name]) });
  table[name] = Object.fromEntries(figures.map(([key, value]) => [key, Number(value.toFixed(2))]));
}
console.table(table);
