import type { SavedState } from "../runtime/saves/saves.ts";
import { anything, object, recordOf, text } from "../runtime/shape.ts";
import type { StoryPosition } from "../runtime/story/sources.ts";

export const MAP_URL = "storyhall-map";
export const JUMP_URL = "storyhall-jump";
export const MENU_URL = "storyhall-menu";

/** The flags as the writer has set them, while an ink story, in this state, waits at a menu. */
export const menuChangeShape = object(({ need }) => ({
  state: need("state", text),
  flags: need("flags", recordOf(anything)),
}));
export type MenuChange = ReturnType<typeof menuChangeShape>;

/** The answer to a writer who wants to play from a node, given by its id, or from a line, given by its place. */
export type Jump =
  { kind: "route"; save: SavedState; choices: string[]; places: string[] } | { kind: "unreachable" | "not-found" };

/** A line that a reader sees, or an option. */
export interface MapLine {
  /** `file:line`. */
  place: string;
  kind: "text" | "option";
  text: string;
  reachable: boolean;
}

export interface MapExit {
  to: string;
  /** The option or the condition that leads there, if any. */
  text: string;
  /** A call, a tunnel or a thread, after which play comes back. */
  returns: boolean;
}

/** A label, a knot or a stitch, or the top of a file, with all that stands under it. */
export interface MapNode {
  id: string;
  name: string;
  /** `file:line`, or only the file of compiled ink. */
  place: string;
  lines: MapLine[];
  exits: MapExit[];
  ending: boolean;
  /** False only where it is certain that no route leads here. */
  reachable: boolean;
}

export interface StoryMap {
  /** The first is where the story starts. */
  nodes: MapNode[];
  flags: string[];
  /** ink's lists and diverts, which a flag only shows. */
  readOnly: string[];
}

export function placeText(position: StoryPosition | null): string {
  return [position?.file, position?.line].filter(Boolean).join(":");
}

/** The nodes that can be got to from the first, along the exits that pass. */
export function reachedBy(nodes: MapNode[], passes: (exit: MapExit) => boolean): Set<string> {
  const exitsOf = new Map(nodes.map(({ id, exits }) => [id, exits]));
  const reached = new Set(nodes.slice(0, 1).map(({ id }) => id));
  for (const id of reached) for (const exit of exitsOf.get(id) ?? []) if (passes(exit)) reached.add(exit.to);
  return reached;
}

export function addExit(node: MapNode, exit: MapExit): void {
  const isKnown = node.exits.some(({ to, text }) => to === exit.to && text === exit.text);
  if (exit.to !== node.id && !isKnown) node.exits.push(exit);
}
