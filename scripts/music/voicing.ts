import { type Chord, pitchClass } from "./notation.ts";

const span = (low: number, count: number) => Array.from({ length: count }, (_, step) => low + step);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The first key of a pitch class at or above `from`. */
export const above = (from: number, tone: number) => from + pitchClass(tone - from);

function combinations(keys: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return keys.flatMap((key, at) => combinations(keys.slice(at + 1), count - 1).map((rest) => [key, ...rest]));
}

function parallels(before: number[], after: number[]): number {
  const moves = after.map((key, voice) => ({ key, by: key - (before[voice] ?? key) }));
  return moves
    .flatMap((low, at) => moves.slice(at + 1).filter((high) => high.by === low.by && high.key - low.key === 7))
    .filter((move) => move.by !== 0).length;
}

/** The complete voicing that moves least from the last, without parallel fifths or semitones against the melody. */
export function voice(chord: Chord, from: number, voices: number, last: number[], melody: number[]): number[] {
  // The bass has the root, so a rich chord spends its voices on the third and the seventh.
  const worth = chord.tones.length > 3 ? [2, 30, 3, 20, 9] : [12, 30, 8];
  const cost = (keys: number[]) => {
    const gaps = keys.slice(1).map((key, at) => key - (keys[at] ?? key));
    return sum([
      ...chord.tones.map((tone, at) => (keys.some((key) => pitchClass(key) === tone) ? 0 : (worth[at] ?? 0))),
      ...keys.map((key, at) => Math.abs(key - (last[at] ?? from + 2 + at * 4))),
      ...gaps.map((gap) => (gap === 1 ? 14 : gap === 2 ? 2 : gap > 9 ? 6 : 0)),
      ...keys.map((key) => 7 * melody.filter((note) => [1, 13].includes(Math.abs(note - key))).length),
      8 * parallels(last, keys),
    ]);
  };
  const keys = span(from, 17).filter((key) => chord.tones.includes(pitchClass(key)));
  const [best] = combinations(keys, voices).sort((one, other) => cost(one) - cost(other));
  if (!best) throw new Error(`The chord has too few notes for ${voices} voices`);
  return best;
}

/** The chord tone on which a walking bass moves from `last` to a little above `goal`, without arriving early. */
export function walk(chord: Chord, from: number, [before, last]: [number, number], goal: number): number {
  // Thirds outline the chord, and the last beat needs the semitone beside the goal for itself.
  const cost = (key: number) =>
    Math.abs(Math.abs(key - last) - 3) +
    Math.abs(key - goal - 4) / 3 +
    (key === before || Math.abs(key - goal) === 1 ? 6 : 0);
  const keys = span(from, 19).filter((key) => chord.tones.slice(0, 4).includes(pitchClass(key)));
  return keys
    .filter((key) => key !== last && key !== goal)
    .reduce((one, other) => (cost(other) < cost(one) ? other : one));
}
