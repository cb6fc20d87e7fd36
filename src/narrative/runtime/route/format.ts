import { amount, count, type JsonShape, listOf, object, recordOf, ShapeFault, text } from "../shape.ts";

/** A flag as the host set it; null if it deleted it. */
type Input = string | number | boolean | null;
export type Inputs = Record<string, Input>;

/** Where a story stands still: on a line, at a menu with no line of its own, or after a command. */
const KINDS = ["line", "menu", "command"] as const;

/** A stop, told by signs of which an edit seldom changes all. */
export interface Place {
  kind: (typeof KINDS)[number];
  /** The signature of the line or the command; at a menu, of the line that it stands under. */
  text: string;
  /** The short hash of the label or the knot. */
  section: string;
  /** The short hashes of the lines before it, the nearest first. */
  before: string;
  /** Stops since the last mark. */
  distance: number;
  /** The short hashes of the options offered. */
  options: string;
}

export interface Picked {
  index: number;
  /** The option's signature. */
  text: string;
  /** Two short hashes, of where it leads and of what it does. */
  effects: string;
}

/** A place as one string. A long route is nearly all places, and named fields would double it. */
export function writePlace({ kind, text, section, before, distance, options }: Place, picked?: Picked): string {
  const choice = picked ? [picked.index, picked.text, picked.effects] : [];
  return [KINDS.indexOf(kind), text, section, before, distance, options, ...choice].join(" ");
}

export function readPlace(written: string): Place & { picked: Picked | undefined } {
  const [kind, text = "", section = "", before = "", distance, options = "", index, option, effects = ""] =
    written.split(" ");
  return {
    kind: KINDS[Number(kind)] ?? "line",
    text,
    section,
    before,
    distance: Number(distance) || 0,
    options,
    picked: option === undefined ? undefined : { index: Number(index), text: option, effects },
  };
}

export const isInput = (value: unknown): value is Input =>
  value === null || ["string", "number", "boolean"].includes(typeof value);

const input: JsonShape<Input> = (value, path) => {
  if (isInput(value)) return value;
  throw new ShapeFault(path, "must be a string, a number, true or false");
};

/** What a function of the host's gave the story. */
export interface Answer {
  name: string;
  /** The short hash of its arguments. */
  asked: string;
  value?: Input | undefined;
  /** Those that it set. */
  flags?: Inputs | undefined;
}

/** A stop at which something came from outside the story: a choice, or flags. */
export interface Mark {
  at: string;
  flags?: Inputs | undefined;
  /** Given on the way here from the last mark. */
  answers?: Answer[] | undefined;
}

const answerShape = object(
  ({ need, may }): Answer => ({
    name: need("name", text),
    asked: need("asked", text),
    value: may("value", input),
    flags: may("flags", recordOf(input)),
  }),
);

const markShape = object(
  ({ need, may }): Mark => ({
    at: need("at", text),
    flags: may("flags", recordOf(input)),
    answers: may("answers", listOf(answerShape)),
  }),
);

/** How a story was begun. */
export interface Outset {
  label?: string | undefined;
  line?: number | undefined;
  file?: string | undefined;
  /** The signature of the first line, by which a renamed label or a shifted line is found. */
  opening?: string | undefined;
  flags?: Inputs | undefined;
  /** What an earlier story left playing. */
  music?: string | undefined;
  musicVolume?: number | undefined;
  /** Of ink's random numbers. */
  seed?: number | undefined;
}

export const outsetShape = object(
  ({ may }): Outset => ({
    label: may("label", text),
    line: may("line", count),
    file: may("file", text),
    opening: may("opening", text),
    flags: may("flags", recordOf(input)),
    music: may("music", text),
    musicVolume: may("musicVolume", amount),
    seed: may("seed", amount),
  }),
);

/** All that came from outside a story, which is enough to play it again. */
export interface SavedRoute {
  from: Outset;
  /** The last is where the reader stands. There are none if the route is unknown, as after a save of version 1. */
  marks: Mark[];
  /** The scripts that the reader has been in, and a hash of them. While that holds, nothing need be replayed. */
  files: string[];
  edition: string;
}

export const routeShape = object(
  ({ need }): SavedRoute => ({
    from: need("from", outsetShape),
    marks: need("marks", listOf(markShape)),
    files: need("files", listOf(text)),
    edition: need("edition", text),
  }),
);
