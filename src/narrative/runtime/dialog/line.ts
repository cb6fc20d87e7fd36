import type { Slot } from "../../script/ir.ts";
import type { EndReason } from "../events.ts";
import type { Route } from "../route/route.ts";

export interface Speaker {
  /** Shown instead of the id; may be a translation key. */
  name?: string | undefined;
  slot?: Slot | undefined;
  expressions?: string[] | undefined;
  /** By expression; `neutral` stands in for the rest. */
  portraits?: Record<string, string> | undefined;
  portrait?: string | undefined;
  textBlip?: string | undefined;
  voice?: string | undefined;
}

export interface LineOptions {
  /** An id from the registry of speakers, or else the name as it is shown. */
  speaker?: string | undefined;
  expression?: string | undefined;
  portrait?: string | null | undefined;
  slot?: Slot | undefined;
  /** Characters a second; 0 shows the text at once. */
  speed?: number | undefined;
  /** Class names for the theme's root. */
  style?: string | undefined;
  /** Moves on by itself: after the usual delay, or after this many seconds. */
  auto?: boolean | number | undefined;
  voice?: string | null | undefined;
  textBlip?: string | null | undefined;
  /** Takes the text to the letter: no translation, placeholders or markup. */
  plain?: boolean | undefined;
}

export interface Choice {
  /** Its place among the visible options, from 0. */
  index: number;
  text: string;
  to: string | null;
}

export interface DialogLine extends LineOptions {
  definition: string;
  node: string;
  pages: string[];
  /** The visible options, offered with the last page. */
  choices: Choice[];
  /** Shown in place of the speaker's registered name. */
  name?: string | undefined;
  defaultPortrait?: string | undefined;
  /** Already spoken, and back only to stand under a menu. */
  repeat?: boolean;
  /** Lets a format add to what the view has drawn, once for the line and again for its menu. Returns the undoing. */
  decorate?(body: HTMLElement): () => void;
}

/** Whatever feeds the dialog its lines: a definition, a story, a timeline or a cutscene. */
export interface Flow {
  readonly id: string;
  /** Leaves the player in control of the world. */
  readonly free: boolean;
  /** Told of every line and choice, if this is a story whose route is kept. */
  route?: Route;
  /** Goes on from the current line, or cuts short the wait that it is in. */
  advance(): void;
  choose(index: number): void;
  finish(reason: EndReason): void;
  /** A way to return to the current line with no effect run again. */
  checkpoint(): () => DialogLine;
}
