/** A moment that comes for all who wait at once, so that what they then write shares a commit. It keeps real time. */
export class Tick {
  readonly ms: number;
  #next: Promise<void> | null = null;

  constructor(ms: number) {
    this.ms = ms;
  }

  next(): Promise<void> {
    this.#next ??= new Promise((resolve) => {
      setTimeout(() => {
        this.#next = null;
        resolve();
      }, this.ms);
    });
    return this.#next;
  }
}
