const MOST_STEPS = 200;
const PAUSE_MS = 1500;

export type Direction = "undo" | "redo";

export interface Step<Doc, View> {
  document: Doc;
  /** What was open, so that undoing shows what it undoes. */
  view?: View | undefined;
}

export class History<Doc, View> {
  readonly past: Step<Doc, View>[] = [];
  readonly future: Step<Doc, View>[] = [];
  #last: { group: string | undefined; at: number } | null = null;

  /** Edits of one group with no pause between them, such as the letters of a name, are one step. */
  record(before: Step<Doc, View>, group: string | undefined, at: number): void {
    const goesOn = group !== undefined && this.#last?.group === group && at - this.#last.at < PAUSE_MS;
    if (!goesOn && this.past.push(before) > MOST_STEPS) this.past.shift();
    this.future.length = 0;
    this.#last = { group, at };
  }

  travel(direction: Direction, present: Doc): Step<Doc, View> | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (step) to.push({ ...step, document: present });
    this.#last = null;
    return step;
  }
}
