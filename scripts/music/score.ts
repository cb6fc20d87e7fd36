import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { MOODS } from "../../src/detective/case/case.ts";
import { CUES, MUSIC, PADS } from "../../src/detective/rules/sound-slots.ts";
import { INSTRUMENTS } from "./instruments.ts";
import { pitch } from "./notation.ts";

const Player = z.strictObject({
  /** The instrument, where it differs from the part's name. */
  on: z.string().optional(),
  /** The part's loudness while it plays, in LU relative to the lead. */
  level: z.number(),
  pan: z.number().min(-1).max(1).default(0),
  /** The lowest note of what the part takes from the chords. */
  from: z.string().default("f3").transform(pitch),
  voices: z.int().min(2).max(4).default(3),
});

const Section = z
  .object({
    chords: z.string().optional(),
    /** MIDI velocity, steady or from the section's start to its end. */
    dynamic: z.union([z.number().transform((both) => [both, both] as const), z.tuple([z.number(), z.number()])]),
  })
  .catchall(z.string());

const Piece = z.strictObject({
  bpm: z.number(),
  beats: z.int().default(4),
  /** Where in the beat the second quaver falls. */
  swing: z.number().default(0.5),
  /** The most that a note comes early or late, in milliseconds. */
  loose: z.number().default(10),
  /** The reverb's time in seconds, and its level in LU. */
  room: z.tuple([z.number(), z.number()]),
  /** The length of a cue. A loop lasts as long as its bars. */
  seconds: z.number().optional(),
  band: z.record(z.string(), Player),
  sections: z.array(Section),
});

const Book = z.strictObject({ tunes: z.record(z.string(), z.string()), pieces: z.record(z.string(), Piece) });

export type Player = z.infer<typeof Player>;
export type Score = z.infer<typeof Piece> & { name: string; tunes: Record<string, string> };

function readBook(folder: string, slots: readonly string[]): Score[] {
  const text = readFileSync(new URL(`scores/${folder}.yaml`, import.meta.url), "utf8");
  const { tunes, pieces } = Book.parse(parse(text, { merge: true }));
  return slots.map((slot) => {
    const piece = pieces[slot];
    if (!piece) throw new Error(`${folder}.yaml has no "${slot}"`);
    return { ...piece, name: `${folder}/${slot}`, tunes };
  });
}

export function readScores(): Score[] {
  return [...MOODS.flatMap((mood) => readBook(mood, MUSIC)), ...readBook("cues", [...CUES, ...PADS])];
}

export function instrumentOf(part: string, player: Player) {
  const instrument = INSTRUMENTS[player.on ?? part];
  if (!instrument) throw new Error(`There is no instrument "${player.on ?? part}"`);
  return instrument;
}
