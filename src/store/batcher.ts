interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Does all of a group or none, and returns a way to look up each item's result. */
type Run<Item, Result> = (group: Item[]) => Promise<(item: Item) => Result>;

/** Gathers the requests of one turn of the event loop into one query. */
export class Batcher<Item, Result> {
  readonly #run: Run<Item, Result>;
  readonly #oneAtATime: boolean;
  readonly #waiting: Waiting<Item, Result>[] = [];
  #running = 0;

  /** With `oneAtATime`, what comes during a query forms the next group. */
  constructor(run: Run<Item, Result>, { oneAtATime }: { oneAtATime: boolean }) {
    this.#run = run;
    this.#oneAtATime = oneAtATime;
  }

  add(item: Item): Promise<Result> {
    if (this.#waiting.length === 0) setImmediate(() => this.#flush());
    return new Promise((resolve, reject) => this.#waiting.push({ item, resolve, reject }));
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0 && !(this.#oneAtATime && this.#running > 0)) {
      this.#running++;
      await this.#settle(this.#waiting.splice(0));
      this.#running--;
    }
  }

  async #settle(group: Waiting<Item, Result>[]): Promise<void> {
    try {
      const resultOf = await this.#run(group.map(({ item }) => item));
      for (const { item, resolve } of group) resolve(resultOf(item));
    } catch (error) {
      // One item's fault must not fail the others.
      if (group.length > 1) await Promise.all(group.map((one) => this.#settle([one])));
      else group[0]?.reject(error);
    }
  }
}
