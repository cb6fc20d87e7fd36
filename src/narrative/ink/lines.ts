import type { Story } from "inkjs/types";
import { fingerprint } from "../../text/fingerprint.ts";
import type { DialogLine } from "../runtime/dialog/line.ts";
import { listOf, object, text, yesNo } from "../runtime/shape.ts";
import { decorate, type Link } from "./decorate.ts";
import { readHtml } from "./html.ts";
import { classesIn, fileIn, hasTag, readTag, safeAddress, tagValue } from "./tags.ts";

export const spokenShape = object(({ need }) => ({
  knot: need("knot", text),
  /** As ink gave it, with its HTML. */
  text: need("text", text),
  tags: need("tags", listOf(text)),
  /** Already shown, and back only to stand under a menu. */
  repeat: need("repeat", yesNo),
}));
export type Spoken = ReturnType<typeof spokenShape>;

const isOffered = ({ tags }: { tags: string[] | null }): boolean => !hasTag(tags, "unclickable");

/** The options that a reader can take now. The dialog counts among these, and ink by each one's own `index`. */
export function offeredChoices(story: Story): Story["currentChoices"] {
  return story.canContinue ? [] : story.currentChoices.filter(isOffered);
}

/**
 * Whether the reader passes over this output of ink's. One with no words still has its turn if it holds a link, a
 * picture that the story's end would take away at once, or a CLEAR that leaves the menu with no line under it.
 */
export function isBlank({ text, tags }: Spoken, story: Story): boolean {
  if (readHtml(text).text.trim() !== "" || linksIn(tags).length > 0) return false;
  if (story.canContinue) return true;
  if (offeredChoices(story).length > 0) return !hasTag(tags, "clear");
  return !["image", "background"].some((name) => fileIn(tagValue(tags, name) ?? ""));
}

function linksIn(tags: string[]): Link[] {
  return tags.map(readTag).flatMap(({ name, value = "" }) => {
    const address = (name === "link" || name === "linkopen") && safeAddress(value);
    return address ? { address, label: "", newTab: name === "linkopen" } : [];
  });
}

export function dialogLine(definition: string, { knot, text, tags, repeat }: Spoken, story: Story): DialogLine {
  const line = readHtml(text);
  const menu = (story.canContinue ? [] : story.currentChoices).map((choice) => ({
    ...readHtml(choice.text.trim()),
    classes: classesIn(choice.tags),
    offered: isOffered(choice),
  }));
  const links = [...line.links.map((link) => ({ ...link, newTab: true })), ...linksIn(tags)];
  return {
    definition,
    node: `${knot}.${fingerprint(text)}`,
    pages: [line.text],
    plain: true,
    repeat,
    speaker: tagValue(tags, "speaker"),
    expression: tagValue(tags, "expression"),
    voice: tagValue(tags, "voice"),
    style: ["ink", ...classesIn(tags)].join(" "),
    choices: menu.filter(({ offered }) => offered).map(({ text }, index) => ({ index, text, to: null })),
    decorate: (root) => decorate(root, line.phrases, menu, links),
  };
}
