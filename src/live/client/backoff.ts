const FIRST_RETRY_MS = 600;
const LONGEST_RETRY_MS = 2500;
const CONNECT_MS = 4000;
const SILENCE_MS = 10_000;
const DOUBLINGS = 2;

/** How an attempt ended: it was refused or reset, it never opened, or it opened and went quiet. */
export type Failure = "closed" | "hung" | "silent";

/**
 * How long a client waits, given how its attempts have failed since the link was last good.
 * On a crowded link a fixed timeout throws every attempt's progress away, so timeouts grow.
 */
export class Backoff {
  readonly #random: () => number;
  #failures: Record<Failure, number> = { closed: 0, hung: 0, silent: 0 };

  constructor(random: () => number) {
    this.#random = random;
  }

  get silenceMs(): number {
    return SILENCE_MS * 2 ** Math.min(this.#failures.silent, DOUBLINGS);
  }

  /** A connect also hangs on a dead network, whose return a long timeout is slow to find. So short ones come round again. */
  connectMs(): number {
    return CONNECT_MS * 2 ** (this.#failures.hung % (DOUBLINGS + 1)) * (1 + this.#random() / 5);
  }

  /** Counts a failure, and returns the wait before the next attempt. One that timed out has waited already. */
  fail(failure: Failure): number {
    const earlier = this.#failures[failure]++;
    if (failure !== "closed") return 0;
    return (Math.min(FIRST_RETRY_MS * 1.5 ** earlier, LONGEST_RETRY_MS) * (1 + this.#random())) / 2;
  }

  reset(): void {
    this.#failures = { closed: 0, hung: 0, silent: 0 };
  }
}
