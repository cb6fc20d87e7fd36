import type { Container } from "inkjs/engine/Container";
import type { Divert } from "inkjs/engine/Divert";
import type { InkObject } from "inkjs/engine/Object";
import type { Story } from "inkjs/types";

/** Some words of a story. Compiled JSON does not say where they were written. */
export interface Found {
  text: string;
  /** From the folder of the main file. */
  file: string | undefined;
  line: number | undefined;
}

export interface FoundTag extends Found {
  /** The story works out a part of it, and `text` is only what comes before that part. */
  computed: boolean;
  /** Within an option's brackets, so that it never reaches a line. */
  optionOnly: boolean;
}

export interface Survey {
  tags: FoundTag[];
  texts: Found[];
  /** The first call of each EXTERNAL that has no ink function of its name to fall back on. */
  externals: Found[];
}

/** `ControlCommand.CommandType`, which `inkjs/full` does not export. */
const COMMAND = { beginString: 7, endString: 8, beginTag: 24, endTag: 25 };

const isContainer = (part: InkObject): part is Container => "namedOnlyContent" in part;
const isDivert = (part: InkObject): part is Divert => "isExternal" in part;

function foundAt({ debugMetadata }: InkObject, text: string): Found {
  return { text, file: debugMetadata?.fileName ?? undefined, line: debugMetadata?.startLineNumber };
}

/** Lists what a story holds on all its routes, without playing any. */
export function survey({ mainContentContainer: root }: Story): Survey {
  const { tags, texts, externals }: Survey = { tags: [], texts: [], externals: [] };
  const known = new Set(root.namedContent.keys());
  let tag: FoundTag | undefined;
  let strings = 0;
  const visit = (part: InkObject): void => {
    const command = "commandType" in part ? part.commandType : undefined;
    const words = "value" in part && typeof part.value === "string" ? part.value : undefined;
    const external = isDivert(part) && part.isExternal && part.targetPathString;
    if (external && !known.has(external)) externals.push(foundAt(part, external));
    if (external) known.add(external);
    if (command === COMMAND.beginString) strings++;
    if (command === COMMAND.endString) strings--;

    if (command === COMMAND.endTag) tag = undefined;
    else if (command === COMMAND.beginTag) {
      tag = { ...foundAt(part, ""), computed: false, optionOnly: strings > 0 };
      tags.push(tag);
    } else if (tag && words === undefined) tag.computed = true;
    else if (tag && !tag.computed) tag.text += words;
    else if (!tag && words) texts.push(foundAt(part, words));
    // Before ink 1.1 a tag was one object.
    else if ("text" in part && typeof part.text === "string") {
      tags.push({ ...foundAt(part, part.text), computed: false, optionOnly: false });
    }
    if (isContainer(part))
      for (const child of [...part.content, ...(part.namedOnlyContent?.values() ?? [])]) visit(child);
  };
  visit(root);
  return { tags, texts, externals };
}
