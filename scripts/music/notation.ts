const LETTERS = "c.d.ef.g.a.b";
const PITCH = /^([a-g][#b]?)(\d)$/;

export const pitchClass = (key: number) => ((key % 12) + 12) % 12;
export const isPitch = (word: string) => PITCH.test(word);

function semitones(name: string): number {
  const accidental = name.slice(1);
  return LETTERS.indexOf(name.charAt(0).toLowerCase()) + Number(accidental === "#") - Number(accidental === "b");
}

/** The MIDI key of a name such as `f#4`. Middle C is `c4`. */
export function pitch(word: string): number {
  const [, name, octave] = PITCH.exec(word) ?? [];
  if (!name) throw new Error(`"${word}" is not a pitch`);
  return semitones(name) + 12 * (Number(octave) + 1);
}

const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "5": [0, 7],
  "6": [0, 4, 7, 9],
  "69": [0, 4, 7, 9, 2],
  "7": [0, 4, 7, 10],
  "9": [0, 4, 7, 10, 2],
  "7b9": [0, 4, 7, 10, 1],
  maj7: [0, 4, 7, 11],
  maj9: [0, 4, 7, 11, 2],
  m6: [0, 3, 7, 9],
  m69: [0, 3, 7, 9, 2],
  m7: [0, 3, 7, 10],
  m9: [0, 3, 7, 10, 2],
  m7b5: [0, 3, 6, 10],
  dim: [0, 3, 6],
  dim7: [0, 3, 6, 9],
  sus: [0, 5, 7],
  "7sus": [0, 5, 7, 10],
};

/** Pitch classes. `tones` runs root, third, fifth, seventh, ninth. */
export interface Chord {
  root: number;
  bass: number;
  tones: number[];
}

export function chord(symbol: string): Chord {
  const [, name, quality = "", bass] = /^([A-G][#b]?)([^/]*)(?:\/([A-G][#b]?))?$/.exec(symbol) ?? [];
  const intervals = QUALITIES[quality];
  if (!name || !intervals) throw new Error(`"${symbol}" is not a chord`);
  const root = pitchClass(semitones(name));
  return { root, bass: pitchClass(semitones(bass ?? name)), tones: intervals.map((step) => pitchClass(root + step)) };
}

/** One word of a line, timed in beats. */
export interface Step {
  at: number;
  length: number;
  word: string;
  marks: string;
  transpose: number;
}

export interface Bar {
  text: string;
  transpose: number;
}

/** Splits a line into bars, and writes out each `$tune` or `$tune+12`. */
export function barsOf(line: string, tunes: Record<string, string>): Bar[] {
  return line.split("|").flatMap((text) => {
    const [, name, shift = 0] = /^\s*\$([a-z]+)([+-]\d+)?\s*$/.exec(text) ?? [];
    if (!name) return [{ text: text.trim(), transpose: 0 }];
    const tune = tunes[name];
    if (!tune) throw new Error(`There is no tune "${name}"`);
    return barsOf(tune, tunes).map((bar) => ({ ...bar, transpose: bar.transpose + Number(shift) }));
  });
}

/** The words of a bar share it equally, and those in brackets share one word's time. */
export function stepsOf(bars: Bar[], beats: number): Step[] {
  const steps: Step[] = [];
  for (const [index, { text, transpose }] of bars.entries()) {
    const groups = text.match(/\([^)]*\)|\S+/g) ?? [];
    if (groups.length === 0 || (groups.length % beats !== 0 && beats % groups.length !== 0)) {
      throw new Error(`"${text}" does not fit a bar of ${beats} beats`);
    }
    for (const [place, group] of groups.entries()) {
      const words = group.match(/[^\s()]+/g) ?? [];
      const length = beats / groups.length / words.length;
      for (const [within, written] of words.entries()) {
        const last = steps.at(-1);
        const word = written.replace(/['!?*~^]+$/, "");
        const at = index * beats + (place * words.length + within) * length;
        if (word === "-" && last) last.length += length;
        else steps.push({ at, length, word, marks: written.slice(word.length), transpose });
      }
    }
  }
  return steps.filter((step) => step.word !== ".");
}
