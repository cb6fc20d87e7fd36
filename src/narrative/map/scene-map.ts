import { parseCondition } from "../script/conditions.ts";
import { parseMarkup } from "../script/markup.ts";
import { readScene } from "../script/parse.ts";
import { commitsOf, conditionsOf } from "../validate/flags.ts";
import { sceneFile, spotOf } from "../validate/folder.ts";
import { FlowGraph, type FlowNode } from "../validate/graph.ts";
import { RouteSearch } from "../validate/routes.ts";
import { addExit, type MapNode, reachedBy, type StoryMap } from "./story-map.ts";

export function sceneGraph(files: Record<string, string>, start: string): FlowGraph {
  const others = Object.keys(files).filter((path) => /\.scene$/i.test(path) && path !== start);
  return new FlowGraph([start, ...others.sort()].map((path) => sceneFile(path, readScene(files[path] ?? ""))));
}

export function placeOf({ scene, index }: FlowNode, option = 0): string {
  return `${scene.path}:${spotOf(scene, index, "", option).line}`;
}

function plain(text: string): string {
  return parseMarkup(text, () => undefined)
    .map((page) => page.text)
    .join(" ");
}

function flagsOf({ step }: FlowNode): string[] {
  const asked = conditionsOf(step).flatMap((text) => parseCondition(text ?? "")?.any.flat() ?? []);
  return [...commitsOf(step), ...asked].map(({ key }) => key);
}

/** A node's id is what a `goto` from the story's folder would call it: `file.scene` or `file.scene#label`. */
export function sceneMap(graph: FlowGraph): StoryMap {
  const played = new RouteSearch(graph).playAll(graph.nodes.slice(0, 1));
  const nodes: MapNode[] = [];
  const owners: MapNode[] = [];
  for (const command of graph.nodes) {
    const { scene, index, step } = command;
    // Of two labels with one name, the first counts.
    const label = step?.op === "label" && scene.script.labels[step.name] === index ? step.name : undefined;
    if (index === 0 || label !== undefined) {
      const id = label === undefined ? scene.path : `${scene.path}#${label}`;
      const [place, reachable] = [placeOf(command), played.has(command)];
      nodes.push({ id, name: label ?? scene.path, place, lines: [], exits: [], ending: false, reachable });
    }
    owners.push(...nodes.slice(-1));
  }

  const returning = new Set<MapNode>();
  let isDead = false;
  for (const command of graph.nodes) {
    const { id, step } = command;
    const node = owners[id];
    if (!node) continue;
    if (node !== owners[id - 1]) isDead = false;
    const reachable = played.has(command);
    const leave = (target: string | null, text = ""): void => {
      if (isDead) return;
      const to = owners[graph.resolve(command, target)?.id ?? -1];
      if (target === "end") node.ending = true;
      else if (to) addExit(node, { to: to.id, text, returns: step?.op === "call" && target !== null });
    };
    if (step?.op === "say") {
      const text = [step.speaker, plain(step.text)].filter(Boolean).join(": ");
      node.lines.push({ place: placeOf(command), kind: "text", text, reachable });
    } else if (step?.op === "choice") {
      for (const [option, { text, goto }] of step.choices.entries()) {
        node.lines.push({ place: placeOf(command, option), kind: "option", text: plain(text), reachable });
        leave(goto, plain(text));
      }
    } else if (step?.op === "end") leave("end");
    else if (step && "goto" in step) leave(step.goto, step.op === "branch" ? step.condition : "");
    else if (!isDead && (!step || step.op === "return")) returning.add(node);
    const goesOn = step?.op !== "goto" && graph.successors(command).some((next) => next.id === id + 1);
    if (!goesOn) isDead = true;
    else if (step?.op !== "choice" || step.choices.every(({ condition }) => condition)) leave(null);
  }
  // The end of a file, or a `return`, ends the story only where nothing has called it.
  const [called, uncalled] = [reachedBy(nodes, () => true), reachedBy(nodes, ({ returns }) => !returns)];
  for (const node of returning) node.ending ||= uncalled.has(node.id) || !called.has(node.id);
  return { nodes, flags: [...new Set(graph.nodes.flatMap(flagsOf))], readOnly: [] };
}
