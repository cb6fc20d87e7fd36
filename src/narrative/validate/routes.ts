import { type Condition, committed, holds, parseCondition } from "../script/conditions.ts";
import type { Commit, FlagValue } from "../script/ir.ts";
import { commitsOf, conditionsOf, lastChoice } from "./flags.ts";
import type { SceneFile } from "./folder.ts";
import type { FlowGraph, FlowNode } from "./graph.ts";

/** A step is a command played, or a flag carried past it. */
const MOST_STEPS = 1_000_000;
const MOST_STEPS_IN_ALL = 3_000_000;
/** What it costs to learn which flags a command sets and reads. */
const SURVEY_STEPS = 10;

interface State {
  node: FlowNode;
  /** Only the flags that some condition reads. */
  flags: ReadonlyMap<string, FlagValue>;
  calls: FlowNode[];
}

const keysOf = (condition: Condition | null): string[] => condition?.any.flat().map(({ key }) => key) ?? [];

/** Plays a story's routes with their real flags. */
export class RouteSearch {
  readonly #graph: FlowGraph;
  readonly #conditions = new Map<string, Condition | null>();
  readonly #settersOf = new Map<string, Set<SceneFile>>();
  #stepsLeft = MOST_STEPS_IN_ALL;

  constructor(graph: FlowGraph) {
    this.#graph = graph;
    for (const { scene, step } of graph.nodes) {
      for (const { key } of commitsOf(step))
        this.#settersOf.set(key, (this.#settersOf.get(key) ?? new Set()).add(scene));
    }
  }

  /** The commands that some route from an entry reaches; with too many routes, all that a jump leads to. */
  playAll(entries: FlowNode[]): Set<FlowNode> {
    const reached = new Set<FlowNode>();
    const unplayed: FlowNode[] = [];
    for (const entry of entries) {
      if (this.#stepsLeft <= 0) unplayed.push(entry);
      else for (const node of this.#playFrom(entry)) reached.add(node);
    }
    return new Set([...reached, ...this.#graph.reachableFrom(unplayed)]);
  }

  #playFrom(entry: FlowNode): Set<FlowNode> {
    const graph = this.#graph;
    const possible = graph.reachableFrom([entry]);
    this.#stepsLeft -= SURVEY_STEPS * possible.size;
    const giveUpAt = Math.max(0, this.#stepsLeft - MOST_STEPS);
    const read = new Set([...possible].flatMap((node) => this.#keysAskedAt(node)));
    const outside = this.#outsideFlags(entry, possible, read);
    const reached = new Set<FlowNode>();
    const seen = new Set<string>();
    const pending: State[] = [{ node: entry, flags: new Map(), calls: [] }];

    const visit = ({ node, flags, calls }: State): void => {
      const { step } = node;
      /** Undefined when it depends on a flag from outside. */
      const verdict = (text: string | undefined): boolean | undefined => {
        const condition = text === undefined ? undefined : this.#condition(text);
        if (!condition) return true;
        return keysOf(condition).some((key) => outside.has(key))
          ? undefined
          : holds(condition, (key) => flags.get(key) ?? 0);
      };
      const go = (next: FlowNode | undefined, commits: Commit[] = [], stack = calls): void => {
        const relevant = commits.filter(({ key }) => read.has(key) && !outside.has(key));
        const changed = relevant.length > 0 ? new Map(flags) : undefined;
        this.#stepsLeft -= changed?.size ?? 0;
        for (const commit of relevant) changed?.set(commit.key, committed(changed.get(commit.key) ?? 0, commit));
        if (next) pending.push({ node: next, flags: changed ?? flags, calls: stack });
      };
      if (!step || step.op === "return") go(calls.at(-1), [], calls.slice(0, -1));
      else if (step.op === "goto") go(graph.resolve(node, step.goto));
      else if (step.op === "call") go(graph.resolve(node, step.goto), [], [...calls, graph.after(node) ?? node]);
      else if (step.op === "branch") {
        if (verdict(step.condition) !== false) go(graph.resolve(node, step.goto));
        if (verdict(step.condition) !== true) go(graph.after(node));
      } else if (step.op === "choice") {
        const offered = step.choices.filter(({ condition }) => verdict(condition) !== false);
        for (const [index, { goto, commits }] of offered.entries())
          go(graph.resolve(node, goto), [lastChoice(index), ...commits]);
        if (!offered.some(({ condition }) => verdict(condition))) go(graph.after(node));
      } else if (step.op !== "end") go(graph.after(node), commitsOf(step));
    };

    for (let state = pending.pop(); state; state = pending.pop()) {
      const { node, flags, calls } = state;
      reached.add(node);
      this.#stepsLeft--;
      if (this.#stepsLeft < giveUpAt || calls.length > 200) return possible;
      // Routes can only meet again at a label or after a menu, so only those states need remembering.
      if (node.index === 0 || node.step?.op === "label" || graph.nodes[node.id - 1]?.step?.op === "choice") {
        const key = JSON.stringify([node.id, [...flags].sort(), calls.map(({ id }) => id)]);
        this.#stepsLeft -= flags.size + calls.length;
        if (seen.has(key)) continue;
        seen.add(key);
      }
      if (reached.size === possible.size) break;
      visit(state);
    }
    return reached;
  }

  #condition(text: string): Condition | null {
    const condition = this.#conditions.get(text) ?? parseCondition(text);
    this.#conditions.set(text, condition);
    return condition;
  }

  #keysAskedAt({ step }: FlowNode): string[] {
    return conditionsOf(step).flatMap((text) => (text ? keysOf(this.#condition(text)) : []));
  }

  /** Flags whose value comes from outside this route: from the game, another scene, or an earlier visit. */
  #outsideFlags(entry: FlowNode, route: Set<FlowNode>, read: Set<string>): Set<string> {
    const setters = [...route].filter(({ step }) => commitsOf(step).length > 0);
    const setInside = new Set(setters.flatMap(({ step }) => commitsOf(step).map(({ key }) => key)));
    const scenes = new Set(setters.map(({ scene }) => scene));
    const setElsewhere = (key: string): boolean =>
      [...(this.#settersOf.get(key) ?? [])].some((scene) => !scenes.has(scene));
    const outside = new Set([...read].filter((key) => !setInside.has(key) || setElsewhere(key)));
    // What is asked before anything has been set or chosen can only be a memory of an earlier visit.
    const opening = new Set([entry]);
    for (const node of opening) {
      for (const key of this.#keysAskedAt(node)) outside.add(key);
      if (commitsOf(node.step).length === 0) for (const next of this.#graph.successors(node)) opening.add(next);
    }
    return outside;
  }
}
