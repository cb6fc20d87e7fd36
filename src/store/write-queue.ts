/** Gathers the writes of one turn of the event loop, and those that come during a write, into one. */
export class WriteQueue<Item> {
  readonly #write: (group: Item[]) => Promise<unknown>;
  readonly #waiting: { item: Item; resolve(): void; reject(error: unknown): void }[] = [];
  #flushing = false;

  /** `write` stores all of a group or none. */
  constructor(write: (group: Item[]) => Promise<unknown>) {
    this.#write = write;
  }

  add(item: Item): Promise<void> {
    if (!this.#flushing) setImmediate(() => this.#flush());
    this.#flushing = true;
    return new Promise((resolve, reject) => this.#waiting.push({ item, resolve, reject }));
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0);
      try {
        await this.#write(group.map(({ item }) => item));
        for (const { resolve } of group) resolve();
      } catch (error) {
        // One item's fault must not fail the others.
        for (const { item, resolve, reject } of group) {
          if (group.length === 1) reject(error);
          else await this.#write([item]).then(() => resolve(), reject);
        }
      }
    }
    this.#flushing = false;
  }
}
