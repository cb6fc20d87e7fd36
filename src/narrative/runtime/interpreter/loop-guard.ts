import type { ProgramStep } from "./program.ts";

const MOST_STEPS = 1_000_000;
const POLLING_STEPS = 10_000;
/** Staging reaches the host, and a million sounds would hang a page long before the loop was noticed. */
const STAGING_WEIGHT = 100;

/** Counts the steps since an interpreter last showed a line or waited, so that no loop can hang it. */
export class LoopGuard {
  /** Since the interpreter began. */
  total = 0;
  #steps = 0;
  #asked = false;

  begin(): void {
    this.#steps = 0;
    this.#asked = false;
  }

  count(step: ProgramStep | undefined): void {
    const weight = step?.op === "command" || step?.op === "bubble" ? STAGING_WEIGHT : 1;
    this.#steps += weight;
    this.total += weight;
    this.#asked ||= step?.op === "branch";
  }

  get endless(): boolean {
    return this.#steps > MOST_STEPS;
  }

  /** A loop that keeps asking may be waiting for the game, and a skip must let it wait rather than end the story. */
  get polling(): boolean {
    return this.#asked && this.#steps > POLLING_STEPS;
  }
}
