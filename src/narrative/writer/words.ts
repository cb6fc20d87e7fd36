import type { Values } from "../../text/message.ts";
import { type KeyIn, translator } from "../../text/translator.ts";

const t = translator("storyWriter");
export type Word = KeyIn<"storyWriter">;

/** In the language of the page, which the player keeps to that of the story. */
export function say(word: Word, values?: Values): string {
  return t(word, values, document.documentElement.lang);
}
