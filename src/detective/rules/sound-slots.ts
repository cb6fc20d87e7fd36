/** Loops, of which each mood has its own. */
export const MUSIC = ["lobby", "thinking", "last-minute", "break", "reveal", "podium"] as const;

/** What sounds once, at its moment. */
export const CUES = [
  "stage-opens",
  "minute-left",
  "last-seconds",
  "time-up",
  "right-answer",
  "board",
  "clue",
  "cleared",
  "suspense",
  "unmasking",
  "place",
  "winner",
] as const;

/** What sounds when the host presses it. */
export const PADS = ["applause", "drumroll", "rimshot", "trombone", "gong"] as const;

export const SLOTS = [...MUSIC, ...CUES, ...PADS] as const;

/** Each has a volume. Pads go with the cues. */
export const CHANNELS = ["music", "voice", "cues"] as const;

export type Channel = (typeof CHANNELS)[number];
export type MusicSlot = (typeof MUSIC)[number];
export type CueSlot = (typeof CUES)[number];
export type Pad = (typeof PADS)[number];
export type Slot = (typeof SLOTS)[number];
