import type { Clock } from "./clock.ts";

const SWEEP_ABOVE = 10_000;

/** A token bucket for each key. A player's key is a token and never an address, which a whole bar shares. */
export class RateLimit {
  readonly #clock: Clock;
  readonly #burst: number;
  readonly #perMs: number;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(clock: Clock, { burst, perMinute }: { burst: number; perMinute: number }) {
    this.#clock = clock;
    this.#burst = burst;
    this.#perMs = perMinute / 60_000;
  }

  take(key: string): boolean {
    const now = this.#clock.now();
    const left = this.#left(key, now);
    if (left < 1) return false;
    this.#buckets.delete(key);
    this.#buckets.set(key, { left: left - 1, at: now });
    // A bucket that has filled up again is as good as none, so last night's phones are forgotten.
    for (const oldest of this.#buckets.keys()) {
      if (this.#buckets.size <= SWEEP_ABOVE && this.#left(oldest, now) < this.#burst) break;
      this.#buckets.delete(oldest);
    }
    return true;
  }

  #left(key: string, now: number): number {
    const bucket = this.#buckets.get(key);
    return bucket ? Math.min(this.#burst, bucket.left + Math.max(0, now - bucket.at) * this.#perMs) : this.#burst;
  }
}
