import type { FlagValue } from "../../script/ir.ts";
import type { Flags } from "../flags.ts";
import type { Scenery, Stage } from "../stage/stage.ts";
import type { Backlog } from "./backlog.ts";
import type { DialogLine } from "./line.ts";

interface Checkpoint {
  rewind: () => DialogLine;
  page: number;
  scenery: Scenery;
  backlog: number;
  /** What the flags changed since then used to be. A copy of all flags would make every line cost more. */
  undo: [key: string, before: FlagValue | undefined][];
}

const DEPTH = 250;

export class Rollback {
  #checkpoints: Checkpoint[] = [];
  readonly #flags: Flags;
  readonly #stage: Stage;
  readonly #backlog: Backlog;

  constructor(flags: Flags, stage: Stage, backlog: Backlog) {
    this.#flags = flags;
    this.#stage = stage;
    this.#backlog = backlog;
    flags.onChange = (key, before) => this.#checkpoints.at(-1)?.undo.push([key, before]);
  }

  get depth(): number {
    return this.#checkpoints.length;
  }

  mark(rewind: () => DialogLine, page: number): void {
    const checkpoint = { rewind, page, scenery: this.#stage.scenery, backlog: this.#backlog.total, undo: [] };
    if (this.#checkpoints.push(checkpoint) >= 2 * DEPTH) this.#checkpoints = this.#checkpoints.slice(-DEPTH);
  }

  /** The host has done something that cannot be taken back. */
  fence(): void {
    this.#checkpoints = [];
  }

  /** Takes back the last `count` checkpoints, and returns the page at the earliest of them. */
  takeBack(count: number): { line: DialogLine; page: number } | null {
    const target = this.#checkpoints.at(-count);
    if (!target) return null;
    const kept = this.#checkpoints.slice(0, -count);
    const undone = this.#checkpoints.slice(-count).flatMap(({ undo }) => undo);
    this.fence();
    for (const [key, before] of undone.reverse()) this.#flags.set(key, before);
    this.#checkpoints = kept;
    this.#stage.set(target.scenery);
    this.#backlog.takeBackTo(target.backlog);
    return { line: target.rewind(), page: target.page };
  }
}
