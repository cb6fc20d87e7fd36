import type { Story } from "inkjs/types";
import type { StoryPosition } from "../runtime/story/sources.ts";
import { besideFile } from "../script/paths.ts";

export type InkContainer = Story["mainContentContainer"];
type InkObject = InkContainer["content"][number];

/** inkjs does not export its commands' numbers. */
const POP = 4;
const BEGIN_STRING = 7;
const END_STRING = 8;

const isCommand = (part: InkObject, type: number): boolean => "commandType" in part && part.commandType === type;
export const isContainer = (part: InkObject): part is InkContainer => "namedContent" in part;
export const textOf = (part: InkObject): string => ("isNewline" in part ? String(part).trim() : "");

export function* partsOf(container: InkContainer): Generator<InkObject> {
  for (const part of [...container.content, ...(container.namedOnlyContent?.values() ?? [])]) {
    if (isContainer(part)) yield* partsOf(part);
    else yield part;
  }
}

/** Compiled JSON knows no lines. */
function positionOf(main: string, part: InkObject | null | undefined): StoryPosition {
  const { fileName, startLineNumber } = part?.debugMetadata ?? {};
  return { file: fileName ? besideFile(main, fileName) : main, line: startLineNumber };
}

/** Where the text that ink has just put out is written, or else its first option. */
export function spokenAt(main: string, story: Story): StoryPosition {
  const text = story.state.outputStream.find((part) => textOf(part) && part.debugMetadata);
  const [option] = story.currentChoices;
  return positionOf(main, text ?? (option?.targetPath && story.ContentAtPath(option.targetPath).obj));
}

/** ink's path to the first text at or below a line, leaving out what only ink itself can enter, such as an option. */
export function pathAt(main: string, story: Story, file: string, line: number): string | undefined {
  let found: { line: number; path: string } | undefined;
  let evaluating = 0;
  for (const part of partsOf(story.mainContentContainer)) {
    evaluating += Number(isCommand(part, BEGIN_STRING)) - Number(isCommand(part, END_STRING));
    const at = positionOf(main, part);
    if (evaluating > 0 || !textOf(part) || at.file !== file || at.line === undefined) continue;
    const path = part.path.toString();
    if (at.line >= line && at.line < (found?.line ?? Infinity) && !/\.s\.\d+$/.test(path))
      found = { line: at.line, path };
  }
  return found?.path;
}

/** While ink calls a function of the host's: false if it throws the result away, as in `~ ring()`. */
export function usesResult({ state: { currentPointer } }: Story): boolean {
  const next = currentPointer.container?.content[currentPointer.index + 1];
  return !next || !isCommand(next, POP);
}
