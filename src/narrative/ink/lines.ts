import type { Story } from "inkjs/types";
import { fingerprint } from "../../text/fingerprint.ts";
import type { DialogLine } from "../runtime/dialog/line.ts";
import { listOf, object, text, yesNo } from "../runtime/shape.ts";
import { hasTag, tagValue } from "./tags.ts";

export const spokenShape = object(({ need }) => ({
  knot: need("knot", text),
  /** As ink gave it, with its HTML. */
  text: need("text", text),
  tags: need("tags", listOf(text)),
  /** Already shown, and back only to stand under a menu. */
  repeat: need("repeat", yesNo),
}));
export type Spoken = ReturnType<typeof spokenShape>;

/** The options that a reader can take now. The dialog counts among these, and ink by each one's own `index`. */
export function offeredChoices(story: Story): Story["currentChoices"] {
  return story.canContinue ? [] : story.currentChoices.filter(({ tags }) => !hasTag(tags, "unclickable"));
}

export function dialogLine(definition: string, { knot, text, tags, repeat }: Spoken, story: Story): DialogLine {
  return {
    definition,
    node: `${knot}.${fingerprint(text)}`,
    pages: [text],
    plain: true,
    repeat,
    speaker: tagValue(tags, "speaker"),
    expression: tagValue(tags, "expression"),
    voice: tagValue(tags, "voice"),
    choices: offeredChoices(story).map((choice, index) => ({ index, text: choice.text.trim(), to: null })),
  };
}
