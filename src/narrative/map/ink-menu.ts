import type { InkObject } from "inkjs/engine/Object";
import type { Story } from "inkjs/types";
import { isContainer } from "../ink/places.ts";
import { COMMAND, commandOf, type InkSurvey, isInkText } from "./ink-map.ts";
import type { MenuChange } from "./story-map.ts";

const MOST_STEPS = 100_000;

/** The part of a weave that an option is, or lies in: a `{condition: …}` around it is a part of the same menu. */
function outermost(option: InkObject): InkObject {
  // An option with text before its brackets has a container to itself.
  let top = option.parent && isContainer(option.parent) && option.parent.namedContent.has("s") ? option.parent : option;
  for (let part = top.parent; part && isContainer(part); part = part.parent) {
    if (part.name === "b") top = part.parent ?? top;
    else if (part.name) break;
  }
  return top;
}

/** Where the logic of a menu starts: after the last words, assignment or divert before one of its options. */
function menuStart(before: InkObject[]): number {
  let [start, depth, assigns] = [0, 0, false];
  for (const [index, part] of before.entries()) {
    const command = commandOf(part);
    depth += Number(command === COMMAND.evalStart) - Number(command === COMMAND.evalEnd);
    assigns ||= "isNewDeclaration" in part;
    const isDivert = "pushesToStack" in part && commandOf(before[index - 1]) !== COMMAND.thread;
    if (depth === 0 && (assigns || isDivert || isInkText(part))) [start, assigns] = [index + 1, false];
  }
  return start;
}

/**
 * ink weighs a menu's conditions once, as it comes to it. This weighs them again with variables changed, and gives
 * the state with the new menu and nothing else moved. Null if no option would be left.
 */
export function reopenMenu(story: Story, { map, choiceAt }: InkSurvey, { state, flags }: MenuChange): string | null {
  story.state.LoadJson(state);
  for (const name of map.flags) {
    const [value, before] = [flags[name], story.variablesState.$(name)];
    const isPlain = typeof value === "number" || typeof value === "boolean" || typeof value === "string";
    if (isPlain && typeof before !== "object" && value !== before) story.variablesState.$(name, value);
  }
  const { variablesState, visitCounts, turnIndices, previousRandom } = JSON.parse(story.state.toJson());
  const choices = story.state.generatedChoices;
  const weaves = new Set<InkObject>();
  // Threads bring options from other weaves, each with a call stack of its own.
  for (const { sourcePath, threadAtGeneration } of choices.splice(0)) {
    const option = choiceAt(sourcePath);
    const part = option && outermost(option);
    const weave = part?.parent;
    if (!part || !weave || !isContainer(weave) || !threadAtGeneration || weaves.has(weave)) continue;
    weaves.add(weave);
    const first = weave.content[menuStart(weave.content.slice(0, weave.content.indexOf(part)))] ?? part;
    story.state.callStack.currentThread = threadAtGeneration;
    story.state.currentPointer = story.PointerAtPath(first.path);
    for (let steps = 0; story.canContinue && steps < MOST_STEPS; steps++) story.Step();
  }
  const offered = new Map(choices.map((choice) => [`${choice.sourcePath} ${choice.text}`, choice]));
  choices.splice(0, Infinity, ...offered.values());
  if (story.currentChoices.length === 0) return null;
  return JSON.stringify({
    ...JSON.parse(story.state.toJson()),
    variablesState,
    visitCounts,
    turnIndices,
    previousRandom,
  });
}
