import { listOf, object, text, yesNo } from "../shape.ts";
import { anchorShape } from "./program.ts";

const speechShape = object(({ need }) => ({
  speaker: need("speaker", text),
  expression: need("expression", text),
  text: need("text", text),
}));

/** Where an interpreter stands, as a save holds it. */
export const bookmarkShape = object(({ need, may }) => ({
  at: need("at", anchorShape),
  /** On a line or a menu. Otherwise the step has been carried out, and play goes on after it. */
  showing: need("showing", yesNo),
  calls: need("calls", listOf(anchorShape)),
  lastSpeech: may("lastSpeech", speechShape),
  voice: may("voice", text),
}));

export type Speech = ReturnType<typeof speechShape>;
export type Bookmark = ReturnType<typeof bookmarkShape>;
