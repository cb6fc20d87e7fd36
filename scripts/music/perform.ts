import { type Arrangement, covers, endOf, type Note, type Part } from "./arrange.ts";
import { DRUM_BANK } from "./instruments.ts";
import type { MidiEvent } from "./midi.ts";
import { seededRandom } from "./random.ts";

const BEND_RANGE = 24;
const STROKES_A_SECOND = 19;
const CONTROL_SECONDS = 0.01;

/** Whole hundredths of a second, which are whole samples at 32, 44.1 and 48 kHz alike. */
export function secondsOf({ score, length }: Arrangement): number {
  return Math.round((length / score.bpm) * 6000) / 100;
}

type Played = Note & { start: number; stop: number; force: number };

/** Plays a part as a person would: with swing, accents, phrasing and small errors. */
export function perform(piece: Arrangement, part: Part): MidiEvent[] {
  const { score, dynamics } = piece;
  const { bank, program, sound, tune = 0 } = part.instrument;
  const random = seededRandom(`${score.name}/${part.name}`);
  const beatSeconds = secondsOf(piece) / piece.length;
  const time = (beat: number) => {
    const within = beat % 1;
    return (beat + (Math.abs(within - 0.5) < 0.01 ? score.swing - 0.5 : 0)) * beatSeconds;
  };
  const dynamicAt = (seconds: number) => {
    const beat = Math.min(seconds / beatSeconds, piece.length - 0.01);
    const now = dynamics.find((each) => covers(each, beat));
    return now ? now.from + ((now.to - now.from) * (beat - now.at)) / now.length : 0;
  };
  const loudest = Math.max(...dynamics.flatMap(({ from, to }) => [from, to]));

  const played = part.notes.flatMap((note): Played[] => {
    const has = (mark: string) => note.marks.includes(mark);
    const start = Math.max(0, time(note.at) + (((random() + random()) / 2) * score.loose) / 1000);
    const full = time(endOf(note)) - time(note.at);
    const stress = note.at % score.beats === 0 ? 1.04 : note.at % 1 === 0 ? 1 : 0.94;
    const phrase = 1 + 0.05 * Math.sin((Math.PI * (note.at % (4 * score.beats))) / (4 * score.beats));
    const force = stress * phrase * (has("!") ? 1.2 : has("?") ? 0.74 : 1) * (1 + 0.04 * random());
    if (!has("~")) return [{ ...note, start, stop: start + (has("'") ? Math.min(0.6 * full, 0.17) : full), force }];
    return Array.from({ length: Math.round(full * STROKES_A_SECOND) }, (_, stroke) => {
      const at = start + (stroke + 0.1 * (1 + random())) / STROKES_A_SECOND;
      return { ...note, start: at, stop: at + 0.04, force: force * (0.85 + 0.07 * random()) };
    });
  });

  const channel = bank === DRUM_BANK ? 9 : 0;
  const byte = (value: number) => Math.max(1, Math.min(127, Math.round(value)));
  const control = (seconds: number, number: number, value: number) => ({
    seconds,
    bytes: [0xb0 | channel, number, value],
  });
  const bend = (seconds: number, semitones: number) => {
    const value = Math.round(8192 * (1 + semitones / BEND_RANGE));
    return { seconds, bytes: [0xe0 | channel, value & 0x7f, value >> 7] };
  };
  const events = [
    control(0, 0, bank % DRUM_BANK),
    { seconds: 0, bytes: [0xc0 | channel, program] },
    control(0, 101, 0),
    control(0, 100, 0),
    control(0, 6, BEND_RANGE),
    bend(0, tune),
  ];
  if (sound !== "struck") {
    for (let seconds = 0; seconds < secondsOf(piece); seconds += CONTROL_SECONDS) {
      const note = played.findLast((each) => each.start <= seconds);
      const { swell, slide } = sound === "blown" && note ? breath(note, seconds) : { swell: 1, slide: 0 };
      events.push(
        control(seconds, 11, byte((127 * swell * dynamicAt(seconds)) / loudest)),
        bend(seconds, tune + slide),
      );
    }
  }
  for (const note of played) {
    // A key's release would also end the next note on that key.
    const again = played.find((other) => other.key === note.key && other.start > note.start);
    const stop = Math.min(note.stop, (again?.start ?? Infinity) - 0.01);
    const velocity = byte(note.force * (sound === "struck" ? dynamicAt(Math.max(note.start, time(note.at))) : loudest));
    events.push(
      { seconds: note.start, bytes: [0x90 | channel, note.key, velocity] },
      { seconds: stop, bytes: [0x80 | channel, note.key, 0] },
    );
  }
  return events;
}

/** A long blown note tapers. One marked `^` is scooped into, and then wobbles and sags. */
function breath(note: Played, seconds: number): { swell: number; slide: number } {
  const age = Math.min(seconds, note.stop) - note.start;
  const swell = 1 - 0.2 * Math.min(1, Math.max(0, age - 0.35) / 1.5);
  if (!note.marks.includes("^")) return { swell, slide: 0 };
  const scoop = Math.max(0, 1 - age / 0.16);
  const late = Math.min(1, Math.max(0, age - 0.4) / 0.3);
  const wobble = late * Math.sin(2 * Math.PI * 5.5 * age);
  return { swell: swell * (1 - 0.4 * scoop - 0.12 * (late - wobble)), slide: 0.4 * wobble - scoop - 0.25 * late * age };
}
