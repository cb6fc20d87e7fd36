import type { ChoicePoint } from "inkjs/engine/ChoicePoint";
import type { Container } from "inkjs/engine/Container";
import type { Divert } from "inkjs/engine/Divert";
import type { InkObject } from "inkjs/engine/Object";
import type { DivertTargetValue } from "inkjs/engine/Value";
import type { VariableReference } from "inkjs/engine/VariableReference";
import type { Story } from "inkjs/types";
import { cleanText } from "../../text/decode.ts";
import { isContainer } from "../ink/places.ts";
import { besideFile } from "../script/paths.ts";
import { addExit, type MapNode, reachedBy, type StoryMap } from "./story-map.ts";

// inkjs exports none of these classes, so they are told apart by their fields.
const isDivert = (part: object): part is Divert => "pushesToStack" in part;
const isChoice = (part: object): part is ChoicePoint => "onceOnly" in part;
const isCount = (part: object): part is VariableReference => "pathForCount" in part;
const isTarget = (part: object): part is DivertTargetValue => "targetPath" in part && "valueType" in part;
export const isInkText = (part: object): boolean => "isNonWhitespace" in part && part.isNonWhitespace === true;
export const commandOf = (part: object | undefined): unknown =>
  part && "commandType" in part ? part.commandType : undefined;

/** From `ControlCommand.CommandType` and `PushPopType`. */
export const COMMAND = {
  evalStart: 0,
  evalEnd: 2,
  beginString: 7,
  endString: 8,
  thread: 18,
  done: 19,
  end: 20,
  beginTag: 24,
  endTag: 25,
};
const COUNTING_COMMANDS: unknown[] = [12, 13];
const RANDOM_COMMANDS: unknown[] = [14, 17, 23];
const FUNCTION_CALL = 1;
const GLOBALS = "global decl";

export interface InkSurvey {
  map: StoryMap;
  /** The place of a text or an option, and the node that it lies in. */
  pointsOf(part: InkObject | null): string[];
  choiceAt(path: string): InkObject | null;
  /** The paths whose visits some condition counts. */
  counted: string[];
  isRandom: boolean;
  hasExternals: boolean;
}

function placeInInk(main: string, { debugMetadata }: InkObject): string | undefined {
  const { fileName, startLineNumber } = debugMetadata ?? {};
  return startLineNumber ? `${fileName ? besideFile(main, fileName) : main}:${startLineNumber}` : undefined;
}

function namedIn(container: Container): Container[] {
  return [...(container.namedOnlyContent?.values() ?? [])].filter(isContainer);
}

function* partsOf(container: Container): Generator<[part: InkObject, before?: InkObject, after?: InkObject]> {
  for (const [index, part] of container.content.entries()) {
    if (isContainer(part)) yield* partsOf(part);
    else yield [part, container.content[index - 1], container.content[index + 1]];
  }
  for (const named of namedIn(container)) yield* partsOf(named);
}

function above<Value>(part: InkObject | null | undefined, known: Map<InkObject, Value>): Value | undefined {
  return part ? (known.get(part) ?? above(part.parent, known)) : undefined;
}

/** Reads the compiled story, which is what plays. A node's id is its path, as in `knot.stitch`. */
export function surveyInk(story: Story, files: Record<string, string>, start: string): InkSurvey {
  const root = story.mainContentContainer;
  const parts = [...partsOf(root)];
  const rows = new Map<string, string>();
  for (const [path, text] of Object.entries(files).filter(([name]) => /\.ink$/i.test(name))) {
    for (const [index, row] of cleanText(text).split("\n").entries()) rows.set(`${path}:${index + 1}`, row.trim());
  }
  const rowOf = (part: InkObject): string => rows.get(placeInInk(start, part) ?? "") ?? "";
  const textOf = (part: InkObject): string => rowOf(part).replace(/^(?:[*+\s]|-(?!>))*(?:\([^()\s]+\)\s*)?/, "");
  const at = (path: Divert["targetPath"]): InkObject | null => path && story.ContentAtPath(path).obj;

  const diverts = parts.flatMap(([part]) => (isDivert(part) ? [part] : []));
  const calls = diverts.filter((divert) => divert.pushesToStack && divert.stackPushType === FUNCTION_CALL);
  const functions = new Set(calls.map((call) => (call.hasVariableTarget ? null : at(call.targetPath))));
  const owners = new Map<InkObject, MapNode | "function">();
  const nodes: MapNode[] = [];
  const open = (container: Container, id: string): void => {
    const place = container === root ? `${start}:1` : placeInInk(start, container);
    const node = { id, name: id, place: (rows.size > 0 && place) || start, ending: false, reachable: false };
    nodes.push({ ...node, lines: [], exits: [] });
    for (const added of nodes.slice(-1)) owners.set(container, added);
  };
  open(root, start);
  for (const knot of namedIn(root)) {
    if (knot.name === GLOBALS || functions.has(knot) || /^=+\s*function\s/.test(rowOf(knot))) {
      owners.set(knot, "function");
    } else for (const container of [knot, ...namedIn(knot)]) open(container, container.path.toString());
  }
  const ownerOf = (part: InkObject | null): MapNode | undefined => {
    const owner = above(part, owners);
    return owner === "function" ? undefined : owner;
  };

  const optionTexts = new Map<InkObject, string>();
  for (const [part] of parts) if (isChoice(part) && part.choiceTarget) optionTexts.set(part.choiceTarget, textOf(part));
  // A target kept in a global variable may be taken by any divert to a variable.
  const kept = parts.flatMap(([part]) => (isTarget(part) && !ownerOf(part) ? [part.targetPath] : []));
  const done = new Set<MapNode>();
  let quoted = 0;
  for (const [part, before, after] of parts) {
    const command = commandOf(part);
    if (command === COMMAND.beginString || command === COMMAND.beginTag) quoted++;
    if (command === COMMAND.endString || command === COMMAND.endTag) quoted--;
    const node = ownerOf(part);
    if (!node) continue;
    const leave = (path: Divert["targetPath"], returns = false): void => {
      const to = ownerOf(at(path));
      if (to) addExit(node, { to: to.id, text: above(part, optionTexts)?.split("->")[0]?.trim() ?? "", returns });
    };
    const place = placeInInk(start, part);
    if (place && (isChoice(part) ? !part.isInvisibleDefault : quoted === 0 && isInkText(part))) {
      const line = node.lines.find((known) => known.place === place);
      if (!line)
        node.lines.push({ place, kind: isChoice(part) ? "option" : "text", text: textOf(part), reachable: true });
      else if (isChoice(part)) line.kind = "option";
    }
    if (isDivert(part) && !part.isExternal) {
      const returns = part.pushesToStack || commandOf(before) === COMMAND.thread;
      if (!part.hasVariableTarget) leave(part.targetPath, returns);
      // `$r` is the compiler's own way back from an option's text.
      else if (part.variableDivertName !== "$r") for (const path of kept) leave(path, returns);
    } else if (isTarget(part) && !COUNTING_COMMANDS.includes(commandOf(after))) leave(part.targetPath);
    else if (command === COMMAND.end) node.ending = true;
    else if (command === COMMAND.done) done.add(node);
  }

  const [reached, uncalled] = [reachedBy(nodes, () => true), reachedBy(nodes, ({ returns }) => !returns)];
  const lineNumber = (place: string): number => Number(place.split(":").at(-1));
  for (const node of nodes) {
    node.reachable = reached.has(node.id);
    // `-> DONE` ends only a thread, or comes after a menu; and the compiler puts one at the end of the top.
    node.ending ||= done.has(node) && uncalled.has(node.id) && node.exits.length === 0;
    node.lines.sort((one, other) => lineNumber(one.place) - lineNumber(other.place));
  }
  const { variablesState } = story;
  const flags = Object.keys(variablesState).filter((name) => variablesState.GlobalVariableExistsWithName(name));
  const choices = new Map(parts.flatMap(([part]) => (isChoice(part) ? [[part.path.toString(), part] as const] : [])));
  const counts = parts.flatMap(([part]) => (isCount(part) && part.pathForCount && part.containerForCount) || []);
  return {
    map: { nodes, flags, readOnly: flags.filter((name) => typeof variablesState.$(name) === "object") },
    pointsOf: (part) =>
      part && (isChoice(part) || isInkText(part))
        ? [placeInInk(start, part), ownerOf(part)?.id].flatMap((point) => point ?? [])
        : [],
    choiceAt: (path) => choices.get(path) ?? null,
    counted: [...new Set(counts.map(({ path }) => path.toString()))],
    isRandom: parts.some(([part]) => RANDOM_COMMANDS.includes(commandOf(part))),
    hasExternals: diverts.some(({ isExternal }) => isExternal),
  };
}
