import { message } from "../../text/message.ts";
import { own } from "../script/own.ts";
import { type SceneFile, type StoryReport, spotOf } from "./folder.ts";
import { FlowGraph, type FlowNode, targetsOf } from "./graph.ts";
import { RouteSearch } from "./routes.ts";

function checkJumps(graph: FlowGraph, node: FlowNode, scenes: SceneFile[], report: StoryReport): void {
  const { scene, index, step } = node;
  if (step?.op === "label" && own(scene.script.labels, step.name) !== index) {
    const { line } = spotOf(scene, own(scene.script.labels, step.name) ?? 0);
    const said = message("storyCheck.label-twice", { name: step.name, line });
    report.error("STORY_LABEL_DUPLICATE", spotOf(scene, index, step.name), said);
  }
  targetsOf(step).forEach((target, option) => {
    if (target === null || target === "end" || graph.resolve(node, target)) return;
    const { first, label } = graph.sceneOf(node, target);
    const labels = (): string[] => ["end", ...Object.keys(first?.scene.script.labels ?? {})];
    const files = (): string[] => scenes.map(({ path }) => path);
    const said = first
      ? report.suggest(message("storyCheck.no-label", { label: label ?? "" }), [label ?? "", labels])
      : report.suggest(message("storyCheck.no-target-file", { target }), [target.split("#")[0] ?? "", files]);
    report.error("STORY_GOTO_UNKNOWN", spotOf(scene, index, target, option), said);
  });
}

/** Loops that show nothing and that no condition could leave. */
function checkLoops(graph: FlowGraph, report: StoryReport): void {
  const walked = new Set<FlowNode>();
  for (const start of graph.nodes) {
    const path: FlowNode[] = [];
    let node: FlowNode | undefined = start;
    while (node && !walked.has(node) && /^(label|commit|goto|command|bubble)$/.test(node.step?.op ?? "")) {
      walked.add(node);
      path.push(node);
      [node] = graph.successors(node);
    }
    const jump = node && path.includes(node) ? path.findLast(({ step }) => step?.op === "goto") : undefined;
    if (jump) report.warning("STORY_GOTO_LOOP", spotOf(jump.scene, jump.index), message("storyCheck.silent-loop"));
  }
}

/** Scenes that no other scene leads to, which the game must therefore start itself. */
function entriesOf(graph: FlowGraph, start: string | undefined): FlowNode[] {
  const entered = new Set(
    graph.nodes.flatMap((node) => graph.successors(node).flatMap(({ scene }) => (scene === node.scene ? [] : scene))),
  );
  const firsts = graph.nodes.filter(({ index }) => index === 0);
  const entries = firsts.filter(({ scene }) => scene.path === start || !entered.has(scene));
  const reached = new Set([...graph.reachableFrom(entries)].map(({ scene }) => scene));
  return [...entries, ...firsts.filter(({ scene }) => !reached.has(scene))];
}

function checkReach(graph: FlowGraph, entries: FlowNode[], report: StoryReport): void {
  const possible = graph.reachableFrom(entries);
  const reached = new RouteSearch(graph).playAll(entries);
  const played = (node: FlowNode): boolean => reached.has(node);
  // A jump that leads nowhere hides where its route was meant to go.
  const routesKnown = report.findings.every(({ code }) => code !== "STORY_GOTO_UNKNOWN");
  let label: FlowNode | undefined;
  let previous: FlowNode | undefined;
  for (const node of graph.nodes) {
    const { scene, index, step } = node;
    if (index === 0) [label, previous] = [undefined, undefined];
    if (step?.op === "label") label = node;
    const opensDeadStretch = !possible.has(node) && (!previous || possible.has(previous) || step?.op === "label");
    if (step?.op === "label" && step.name === "end") {
      report.warning("STORY_UNREACHABLE", spotOf(scene, index), message("storyCheck.label-named-end"));
    } else if (step && step.op !== "end" && opensDeadStretch) {
      report.warning("STORY_UNREACHABLE", spotOf(scene, index), message("storyCheck.unreachable"));
    }
    const runsOff = !step && previous !== undefined && !/^(end|goto|return|choice)$/.test(previous.step?.op ?? "");
    const name = label?.step?.op === "label" && !played(label) ? label.step.name : undefined;
    const isEnding = name === undefined ? step?.op === "end" && possible.has(node) : step?.op === "end" || runsOff;
    if (isEnding && !played(node) && routesKnown) {
      const said = name
        ? message("storyCheck.named-ending-unreachable", { name })
        : message("storyCheck.ending-unreachable");
      const at = name && label ? label.index : Math.min(index, scene.script.commands.length - 1);
      report.warning("STORY_ENDING_UNREACHABLE", spotOf(scene, at), said);
    }
    previous = node;
  }
}

export function checkFlow(scenes: SceneFile[], start: string | undefined, report: StoryReport): void {
  const graph = new FlowGraph(scenes);
  for (const node of graph.nodes) checkJumps(graph, node, scenes, report);
  checkLoops(graph, report);
  checkReach(graph, entriesOf(graph, start), report);
}
