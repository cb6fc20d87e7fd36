import type { Campaign } from "../../../campaign/campaign.ts";

const MOST_STEPS = 200;
const PAUSE_MS = 1500;

export interface Step {
  campaign: Campaign;
  /** The scene that was open, so that undoing shows what it undoes. */
  scene: string | null;
}

export class History {
  readonly past: Step[] = [];
  readonly future: Step[] = [];
  #last: { group: string | undefined; at: number } | null = null;

  /** Edits of one group with no pause between them, such as the letters of a name, are one step. */
  record(before: Step, group: string | undefined, at: number): void {
    const goesOn = group !== undefined && this.#last?.group === group && at - this.#last.at < PAUSE_MS;
    if (!goesOn && this.past.push(before) > MOST_STEPS) this.past.shift();
    this.future.length = 0;
    this.#last = { group, at };
  }

  travel(direction: "undo" | "redo", present: Campaign): Step | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (step) to.push({ ...step, campaign: present });
    this.#last = null;
    return step;
  }
}
