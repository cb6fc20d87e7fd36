import { fingerprint } from "../../../text/fingerprint.ts";
import { type Instruction, labelsOf, type MenuOption, type Say } from "../../script/ir.ts";
import { own } from "../../script/own.ts";
import type { Callback, FlagTest } from "../dialog/conversation.ts";
import type { LineOptions } from "../dialog/line.ts";
import { count, listOf, object, text } from "../shape.ts";
import type { Delay } from "../stage/world.ts";

export type ProgramOption = Omit<MenuOption, "condition"> & {
  condition?: FlagTest | undefined;
  effect?: Callback | undefined;
};

/** The IR, widened by what timelines and cutscenes need: they are written in JavaScript and may hold functions. */
export type ProgramStep =
  | Exclude<Instruction, { op: "say" | "choice" | "branch" }>
  | (Say & { options?: LineOptions; byHero?: boolean })
  | { op: "choice"; choices: ProgramOption[] }
  | { op: "branch"; condition: FlagTest; goto: string }
  | { op: "run"; name: string; run(hurried: boolean): Delay | number | undefined };

/** A place in a script, written so that it can be found again after the script is edited. */
export const anchorShape = object(({ need }) => ({
  file: need("file", text),
  label: need("label", text),
  node: need("node", text),
  index: need("index", count),
  /** The `set`s since the label, which must not run again if play has to fall back to it. */
  applied: need("applied", listOf(text)),
}));
export type Anchor = ReturnType<typeof anchorShape>;

/** Labels that a compiler made up start with `#`. They are numbered, so nothing lasting may depend on them. */
function opensSection(step: ProgramStep | undefined): step is { op: "label"; name: string } {
  return step?.op === "label" && step.name[0] !== "#";
}

function hashOf(step: ProgramStep): string {
  if (step.op === "say") return fingerprint(step.speaker, "\n", step.text);
  // A menu is known by its place alone, so that options can be added, reworded and removed.
  return fingerprint(step.op === "choice" ? "menu" : JSON.stringify(step));
}

const hashIn = (node: string): string => node.slice(node.lastIndexOf(".") + 1).split("-")[0] ?? "";

export class Program {
  readonly name: string;
  readonly steps: readonly ProgramStep[];
  readonly #labels: Record<string, number>;
  readonly #lines: readonly number[];
  readonly #nodes: (string | undefined)[];

  constructor(name: string, steps: readonly ProgramStep[], lines: readonly number[] = []) {
    this.name = name;
    this.steps = steps;
    this.#labels = labelsOf(steps);
    this.#lines = lines;
    this.#nodes = new Array(steps.length);
  }

  label(name: string): number | undefined {
    return own(this.#labels, name);
  }

  sourceLine(index: number): number | undefined {
    return this.#lines[index];
  }

  /** The first step at or below a line of the source. */
  stepAt(line: number): number {
    return this.#lines.findLastIndex((other) => other < line) + 1;
  }

  /** `label.hash`, with a count for repeats: it depends on nothing but the step itself and the label above it. */
  node(index: number): string {
    const known = this.#nodes[index];
    if (known !== undefined) return known;
    const { label, start } = this.#section(index);
    const repeats = new Map<string, number>();
    for (let at = start; at < this.steps.length; at++) {
      const step = this.steps[at];
      if (!step || (at > start && opensSection(step))) break;
      const hash = hashOf(step);
      const seen = repeats.get(hash) ?? 0;
      repeats.set(hash, seen + 1);
      this.#nodes[at] = seen === 0 ? `${label}.${hash}` : `${label}.${hash}-${seen}`;
    }
    return this.#nodes[index] ?? "";
  }

  anchor(index: number): Anchor {
    const { label, start } = this.#section(index);
    const applied: string[] = [];
    for (let at = start; at < index; at++) if (this.steps[at]?.op === "commit") applied.push(this.node(at));
    return { file: this.name, label, node: this.node(index), index, applied };
  }

  /** The anchored step, or else the label to fall back to ("" is the top of the file). */
  find({ label, node, index }: Anchor): { index: number; fallback: string | null } {
    if (index < this.steps.length && this.node(index) === node) return { index, fallback: null };
    const nearest = (indexes: number[]): number | undefined =>
      indexes.sort((one, other) => Math.abs(one - index) - Math.abs(other - index))[0];
    const alike = [...this.steps.keys()].filter((at) => hashIn(this.node(at)) === hashIn(node));
    const labelled = label === "" ? 0 : this.label(label);
    // Under another label it is the same line only if it is the only one, or if its own label was renamed.
    const moved = labelled === undefined || (alike.length === 1 && this.steps[alike[0] ?? 0]?.op === "say");
    const found =
      alike.find((at) => this.node(at) === node) ??
      nearest(alike.filter((at) => moved || this.#section(at).label === label));
    if (found !== undefined) return { index: found, fallback: null };
    const start = labelled ?? this.#section(Math.min(index, this.steps.length - 1)).start;
    return { index: start, fallback: labelled === undefined ? this.#section(start).label : label };
  }

  #section(index: number): { label: string; start: number } {
    for (let start = index; start >= 0; start--) {
      const step = this.steps[start];
      if (opensSection(step)) return { label: step.name, start };
    }
    return { label: "", start: 0 };
  }
}
