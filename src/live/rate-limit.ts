import type { Clock } from "./clock.ts";

const MOST_BUCKETS = 10_000;

interface Bucket {
  left: number;
  at: number;
}

/** A token bucket for each key. A player's key is a token and never an address, which a whole bar shares. */
export class RateLimit {
  readonly #clock: Clock;
  readonly #burst: number;
  readonly #perMs: number;
  readonly #buckets = new Map<string, Bucket>();

  constructor(clock: Clock, { burst, perMinute }: { burst: number; perMinute: number }) {
    this.#clock = clock;
    this.#burst = burst;
    this.#perMs = perMinute / 60_000;
  }

  take(key: string): boolean {
    const now = this.#clock.now();
    const bucket = this.#buckets.get(key) ?? this.#open(key, now);
    bucket.left = this.#left(bucket, now);
    bucket.at = now;
    if (bucket.left < 1) return false;
    bucket.left -= 1;
    return true;
  }

  #open(key: string, now: number): Bucket {
    // A bucket that has filled up again is as good as none, so last night's phones are forgotten.
    for (const [oldest, bucket] of this.#buckets) {
      if (this.#buckets.size < MOST_BUCKETS && this.#left(bucket, now) < this.#burst) break;
      this.#buckets.delete(oldest);
    }
    const bucket = { left: this.#burst, at: now };
    this.#buckets.set(key, bucket);
    return bucket;
  }

  #left({ left, at }: Bucket, now: number): number {
    return Math.min(this.#burst, left + Math.max(0, now - at) * this.#perMs);
  }
}
