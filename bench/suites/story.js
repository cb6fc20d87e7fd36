import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { writeStory } from "../story/script.js";
import { SUBJECTS } from "../story/subjects.js";

const LINES = 10_000;
const WARM_UPS = 2;
const ROUNDS = 7;

const METHOD = `One generated story of ${LINES} spoken lines, as .scene and as ink, with a set, a branch and a menu every \
20 lines. Medians of ${ROUNDS} interleaved rounds after ${WARM_UPS} warm-ups, in one process. Compile is text to a \
playable story. Play reads every line: ours through $.dialog on the real clock, with backlog, read marks and rollback; \
inkjs through a bare Continue(). Both must say the same lines. Save is the state at the last line, as JSON; ours \
includes the backlog and a read mark for each line. Place is a save without those two, which inkjs never keeps. \
storyhall-10x is ten times as long.`;

function timed(action) {
  const start = performance.now();
  const value = action();
  return [performance.now() - start, value];
}

function measure({ compile, play }, story, lines) {
  const heard = [];
  const [compileMs, compiled] = timed(() => compile(story));
  const [playMs, game] = timed(() => play(compiled, heard, lines));
  const [saveMs, save] = timed(game.save);
  const [placeMs, place] = timed(game.savePlace);
  game.close();
  const figures = { compileMs, playMs, saveMs, saveKb: save.length / 1000, placeMs, placeKb: place.length / 1000 };
  return { figures, told: [heard, game.trust] };
}

function medians(samples) {
  const median = (name) => samples.map((sample) => sample[name]).sort((a, b) => a - b)[samples.length >> 1];
  return Object.fromEntries(Object.keys(samples[0]).map((name) => [name, Number(median(name).toFixed(2))]));
}

function gzippedKb(file) {
  return gzipSync(readFileSync(new URL(`../../dist/narrative/web/${file}`, import.meta.url))).length / 1000;
}

export function run() {
  const entries = [
    ["storyhall", SUBJECTS.storyhall, LINES],
    ["inkjs", SUBJECTS.inkjs, LINES],
    ["storyhall-10x", SUBJECTS.storyhall, 10 * LINES],
  ].map(([subject, engine, lines]) => ({ subject, engine, lines, story: writeStory(lines), samples: [] }));
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    console.error(round < 0 ? "Warming up" : `Round ${round + 1} of ${ROUNDS}`);
    const [ours, theirs] = entries.map(({ engine, story, lines, samples }) => {
      const { figures, told } = measure(engine, story, lines);
      if (round >= 0) samples.push(figures);
      return told;
    });
    deepStrictEqual(ours, theirs);
  }
  return {
    method: METHOD,
    rows: entries.map(({ subject, samples }) => ({ subject, ...medians(samples) })),
    browser: ["narrative.js", "themes.js", "ink.js"].map((file) => ({ file, gzippedKb: gzippedKb(file) })),
  };
}
