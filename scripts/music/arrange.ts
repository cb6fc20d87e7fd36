import { type Instrument, isPitched } from "./instruments.ts";
import { barsOf, type Chord, chord, isPitch, pitch, pitchClass, type Step, stepsOf } from "./notation.ts";
import { instrumentOf, type Player, type Score } from "./score.ts";
import { above, voice, walk } from "./voicing.ts";

interface Span {
  at: number;
  length: number;
}

export interface Note extends Span {
  key: number;
  marks: string;
  /** Spelt out in the score, and not taken from the chords. */
  written: boolean;
}

export interface Part extends Player {
  name: string;
  instrument: Instrument;
  notes: Note[];
}

type Harmony = Span & Chord;

/** A score with every note worked out. Times are in beats. */
export interface Arrangement {
  score: Score;
  length: number;
  harmony: Harmony[];
  dynamics: (Span & { from: number; to: number })[];
  parts: Part[];
}

const TOLERANCE = 1e-6;
export const endOf = (span: Span) => span.at + span.length;
export const covers = (span: Span, beat: number) => span.at - TOLERANCE < beat && beat < endOf(span) - TOLERANCE;
const overlap = (one: Span, other: Span) => Math.min(endOf(one), endOf(other)) - Math.max(one.at, other.at);
const isWritten = (step: Step) => step.word.split("+").every(isPitch);

export function arrange(score: Score): Arrangement {
  const lines = new Map<string, Step[]>(["chords", ...Object.keys(score.band)].map((name) => [name, []]));
  const dynamics: Arrangement["dynamics"] = [];
  let length = 0;
  for (const { dynamic, ...section } of score.sections) {
    const written = Object.entries(section).map(([name, line]) => ({ name, bars: barsOf(line, score.tunes) }));
    const count = Math.max(...written.map(({ bars }) => bars.length));
    for (const { name, bars } of written) {
      const line = lines.get(name);
      if (!line) throw new Error(`${score.name}: "${name}" is not in the band`);
      if (count % bars.length !== 0) throw new Error(`${score.name}: ${name} has ${bars.length} bars of ${count}`);
      const repeated = Array.from({ length: count / bars.length }, () => bars).flat();
      line.push(...stepsOf(repeated, score.beats).map((step) => ({ ...step, at: step.at + length })));
    }
    dynamics.push({ at: length, length: count * score.beats, from: dynamic[0], to: dynamic[1] });
    length += count * score.beats;
  }

  const harmony = (lines.get("chords") ?? []).map(({ at, length, word }) => ({ at, length, ...chord(word) }));
  const melody = [...lines.values()].flat().filter(isWritten).flatMap(writtenNotes);
  const parts = Object.entries(score.band).map(([name, player]) => {
    const instrument = instrumentOf(name, player);
    const steps = lines.get(name) ?? [];
    const drawn = steps.filter((step) => !isWritten(step) && step.word !== "x");
    const accompaniment = accompany(drawn, player, harmony, melody);
    const notes = [
      ...steps.filter(isWritten).flatMap(writtenNotes),
      ...steps.filter((step) => step.word === "x").map((step) => ({ ...step, key: instrument.low, written: false })),
      ...(instrument.sound === "bowed" ? tie(accompaniment) : accompaniment),
    ];
    return { ...player, name, instrument, notes: notes.sort((one, other) => one.at - other.at) };
  });
  return { score, length, harmony, dynamics, parts };
}

function writtenNotes(step: Step): Note[] {
  return step.word.split("+").map((word) => ({ ...step, key: pitch(word) + step.transpose, written: true }));
}

/** Turns words such as `B` and `C` into notes. One that is held into the next chord changes with it. */
function accompany(steps: Step[], { from, voices }: Player, harmony: Harmony[], melody: Note[]): Note[] {
  const notes: Note[] = [];
  let voicing: number[] = [];
  for (const [index, now] of harmony.entries()) {
    const tune = melody.filter((note) => overlap(note, now) >= 1).map((note) => note.key);
    voicing = voice(now, from, voices, voicing, tune);
    const bass = above(from, now.bass);
    const goal = above(from, (harmony[(index + 1) % harmony.length] ?? now).bass);

    for (const step of steps) {
      const span = { at: Math.max(step.at, now.at), length: overlap(step, now) };
      if (span.length < (covers(now, step.at) ? TOLERANCE : 1)) continue;
      const opens = span.at - now.at < TOLERANCE;
      const last = notes.at(-1)?.key ?? bass;
      const keys = (): (number | undefined)[] => {
        switch (step.word) {
          case "C":
            return voicing;
          case "B":
            return [bass];
          case "O":
            return [bass + 12];
          case "F":
            return [opens ? bass : above(from, now.bass === now.root ? (now.tones[2] ?? now.root + 7) : now.root)];
          case "W":
            if (opens) return [bass];
            if (covers(now, endOf(span))) return [walk(now, from, [notes.at(-2)?.key ?? bass, last], goal)];
            return [last === goal - 1 || last > goal + 1 ? goal + 1 : goal - 1];
          default:
            return [voicing[Number(step.word) - 1]];
        }
      };
      for (const key of keys()) {
        if (key === undefined) throw new Error(`"${step.word}" is not a note`);
        notes.push({ ...span, key, marks: step.marks, written: false });
      }
    }
  }
  return notes;
}

/** Strings keep the bow going on a long note that two chords share. */
function tie(notes: Note[]): Note[] {
  const tied: Note[] = [];
  for (const note of notes) {
    const held = tied.find(
      (each) => each.key === note.key && each.length >= 2 && !each.marks && Math.abs(endOf(each) - note.at) < TOLERANCE,
    );
    if (held && !note.marks) held.length += note.length;
    else tied.push({ ...note });
  }
  return tied;
}

/** Notes out of range, and written notes outside the chord that lie a semitone from another part on a strong beat. */
export function faultsOf({ score, length, harmony, parts }: Arrangement): string[] {
  const fault = (part: Part, beat: number, what: string) =>
    `${score.name}, bar ${Math.floor(beat / score.beats) + 1}, beat ${(beat % score.beats) + 1}: ${part.name} ${what}`;
  const faults = parts.flatMap((part) =>
    part.notes
      .filter(({ key }) => key < part.instrument.low || key > part.instrument.high)
      .map((note) => fault(part, note.at, "is out of range")),
  );
  const pitched = parts.filter(({ instrument }) => isPitched(instrument));
  for (let beat = 0; beat < length; beat += score.beats === 4 ? 2 : score.beats) {
    const tones = harmony.filter((each) => covers(each, beat)).flatMap((each) => [each.bass, ...each.tones]);
    const sounding = pitched.flatMap((part) =>
      part.notes.filter((note) => covers(note, beat)).map((note) => ({ part, note })),
    );
    for (const { part, note } of sounding) {
      if (!note.written || note.marks.includes("*") || tones.includes(pitchClass(note.key))) continue;
      const rub = sounding.find((other) => [1, 11].includes(pitchClass(other.note.key - note.key)));
      if (rub) faults.push(fault(part, beat, `clashes with ${rub.part.name}`));
    }
  }
  return faults;
}
