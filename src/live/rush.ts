import type { Tick } from "../store/tick.ts";

const COMMANDS_IN_A_RUSH = 4;

/** Notices commands that come close together, as hand-ins do in a stage's last second, and has the next ones wait a tick. */
export class Rush {
  readonly #tick: Tick;
  readonly #resume: () => void;
  #count = 0;
  #lastAt = 0;
  #holding = false;

  constructor(tick: Tick, resume: () => void) {
    this.#tick = tick;
    this.#resume = resume;
  }

  get isHolding(): boolean {
    return this.#holding;
  }

  /** Told of each commit, with the number of its commands that could have waited. */
  note(commands: number): void {
    if (commands === 0 || this.#holding) return;
    const now = performance.now();
    // A wait that gathered one command was of no use: its senders go one after another.
    const goesOn = now - this.#lastAt < this.#tick.ms && (this.#count < COMMANDS_IN_A_RUSH || commands > 1);
    this.#count = commands + (goesOn ? this.#count : 0);
    this.#lastAt = now;
    this.#holding = this.#count >= COMMANDS_IN_A_RUSH;
    if (!this.#holding) return;
    void this.#tick.next().then(() => {
      this.#holding = false;
      this.#lastAt = performance.now();
      this.#resume();
    });
  }
}
