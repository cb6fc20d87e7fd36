import { type Instruction, splitTarget } from "../script/ir.ts";
import { own } from "../script/own.ts";
import { besideFile } from "../script/paths.ts";
import type { SceneFile } from "./folder.ts";

/** A command of some scene. Each scene has one more node, with no `step`, for running off its end. */
export interface FlowNode {
  id: number;
  scene: SceneFile;
  index: number;
  step: Instruction | undefined;
}

export function targetsOf(step: Instruction | undefined): (string | null)[] {
  if (step?.op === "choice") return step.choices.map(({ goto }) => goto);
  return step && "goto" in step ? [step.goto] : [];
}

/** All the scenes of a story as one list of commands, with their jumps resolved. */
export class FlowGraph {
  readonly nodes: FlowNode[] = [];
  readonly #firsts = new Map<string, FlowNode>();

  constructor(scenes: SceneFile[]) {
    for (const scene of scenes) {
      for (const [index, step] of [...scene.script.commands, undefined].entries()) {
        const node = { id: this.nodes.length, scene, index, step };
        this.nodes.push(node);
        if (index === 0) this.#firsts.set(scene.path, node);
      }
    }
  }

  after(node: FlowNode): FlowNode | undefined {
    return node.step && this.nodes[node.id + 1];
  }

  /** The first node of the scene that a target lies in. */
  sceneOf({ scene }: FlowNode, target: string): { first: FlowNode | undefined; label: string | null } {
    const local = own(scene.script.labels, target) !== undefined;
    const { file, label } = local ? { file: null, label: target } : splitTarget(target);
    return { first: this.#firsts.get(file === null ? scene.path : besideFile(scene.path, file)), label };
  }

  /** Undefined for `end`, and for a target that does not exist. Null is the next command. */
  resolve(from: FlowNode, target: string | null): FlowNode | undefined {
    if (target === null) return this.after(from);
    if (target === "end") return undefined;
    const { first, label } = this.sceneOf(from, target);
    const index = label === null ? 0 : own(first?.scene.script.labels, label);
    return first && index !== undefined ? this.nodes[first.id + index] : undefined;
  }

  /** Where play could go, whatever the flags. */
  successors(node: FlowNode): FlowNode[] {
    const { step } = node;
    if (!step || step.op === "end" || step.op === "return") return [];
    const certain = step.op === "choice" && step.choices.some(({ condition }) => condition === undefined);
    const targets = step.op === "goto" || certain ? targetsOf(step) : [...targetsOf(step), null];
    return targets.flatMap((target) => this.resolve(node, target) ?? []);
  }

  reachableFrom(entries: FlowNode[]): Set<FlowNode> {
    const reached = new Set(entries);
    for (const node of reached) for (const next of this.successors(node)) reached.add(next);
    return reached;
  }
}
