import { pitch } from "./notation.ts";

export interface Instrument {
  bank: number;
  program: number;
  /** What a player can reach, as MIDI keys. A drum has one key. */
  low: number;
  high: number;
  /** Blown and bowed notes can swell. A struck note only dies away. */
  sound: "struck" | "blown" | "bowed";
  /** Semitones by which the sample is retuned. */
  tune?: number;
}

export const DRUM_BANK = 128;
const APPLAUSE = 126;

export const isPitched = ({ bank, program }: Instrument) => bank !== DRUM_BANK && program !== APPLAUSE;

const family =
  (sound: Instrument["sound"]) =>
  (program: number, low: string, high: string, bank = 0): Instrument => ({
    bank,
    program,
    low: pitch(low),
    high: pitch(high),
    sound,
  });
const [struck, blown, bowed] = [family("struck"), family("blown"), family("bowed")];

const KITS = { jazz: 32, brush: 40, orchestra: 48, cymbals: 58 };

function drum(kit: keyof typeof KITS, key: number, tune = 0): Instrument {
  return { bank: DRUM_BANK, program: KITS[kit], low: key, high: key, sound: "struck", tune };
}

/** The presets of MuseScore General. */
export const INSTRUMENTS: Record<string, Instrument> = {
  piano: struck(0, "a0", "c8"),
  "soft-piano": struck(0, "a0", "c8", 8),
  harpsichord: struck(6, "f1", "f6"),
  celesta: struck(8, "c4", "c8"),
  glockenspiel: struck(9, "g5", "c8"),
  vibes: struck(11, "f3", "f6"),
  marimba: struck(12, "c2", "c7"),
  xylophone: struck(13, "f4", "c8"),
  bells: struck(14, "c4", "f5"),
  "low-bells": { ...struck(14, "c4", "f5"), tune: -24 },
  guitar: struck(24, "e2", "b5"),
  bass: struck(32, "e1", "g3"),
  pizzicato: struck(45, "g2", "c6"),
  "low-pizzicato": struck(45, "c2", "a4", 40),
  harp: struck(46, "c1", "g7"),
  timpani: struck(47, "d2", "a3"),

  accordion: blown(21, "f3", "a6"),
  trumpet: blown(56, "f#3", "d6"),
  trombone: blown(57, "e2", "bb4"),
  tuba: blown(58, "d1", "f4"),
  "muted-trumpet": blown(59, "f#3", "c6"),
  horns: blown(60, "b1", "f5"),
  brass: blown(61, "e2", "c6"),
  sax: blown(66, "ab2", "e5"),
  oboe: blown(68, "bb3", "f6"),
  bassoon: blown(70, "bb1", "c5"),
  clarinet: blown(71, "d3", "g6"),
  flute: blown(73, "c4", "c7"),

  cello: bowed(42, "c2", "a5"),
  tremolo: bowed(44, "e1", "a6"),
  strings: bowed(48, "e1", "a6"),
  "slow-strings": bowed(49, "e1", "a6"),
  violins: bowed(48, "g3", "a6", 20),
  cellos: bowed(48, "c2", "a4", 40),
  // The key sets the speed of the recording.
  applause: bowed(APPLAUSE, "g3", "f4"),

  kick: drum("jazz", 36),
  snare: drum("jazz", 38),
  rim: drum("jazz", 37),
  tom: drum("jazz", 45),
  hat: drum("jazz", 44),
  ride: drum("jazz", 51),
  crash: drum("jazz", 57),
  brush: drum("brush", 38),
  swirl: drum("brush", 40),
  "bass-drum": drum("orchestra", 36),
  "side-drum": drum("orchestra", 38),
  tambourine: drum("orchestra", 54),
  cymbals: drum("orchestra", 57),
  tick: drum("orchestra", 76),
  tock: drum("orchestra", 77),
  triangle: drum("orchestra", 81),
  shaker: drum("orchestra", 82),
  thud: drum("orchestra", 86),
  "cymbal-roll": { ...drum("cymbals", 93), sound: "bowed" },
  // The font has no gong. A china cymbal at a third of its speed has the same dense, slow wash.
  gong: drum("jazz", 52, -19),
};
