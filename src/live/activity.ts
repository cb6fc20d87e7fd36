import type { Cancel, Clock } from "./clock.ts";
import type { Actor } from "./rules.ts";

/** No rule or page may treat a shorter idleness than this as idleness. */
export const ACTIVITY_LAG_MS = 40_000;

/** Holds back the news that someone who was active a moment ago still is, which would cost their team a frame each time. */
export class ActivityBuffer {
  readonly #clock: Clock;
  readonly #report: (actor: Actor, activeAt: number) => void;
  readonly #held = new Map<Actor, number>();
  #timer: { at: number; cancel: Cancel } | null = null;

  constructor(clock: Clock, report: (actor: Actor, activeAt: number) => void) {
    this.#clock = clock;
    this.#report = report;
  }

  /** `known` is the actor's last activity that the room knows of. */
  note(actor: Actor, known: number | null): void {
    const now = this.#clock.now();
    const due = known === null ? now : known + ACTIVITY_LAG_MS;
    if (due <= now) {
      this.#report(actor, now);
      return;
    }
    this.#held.set(actor, now);
    if (this.#timer && this.#timer.at <= due) return;
    this.#timer?.cancel();
    this.#timer = { at: due, cancel: this.#clock.after(due - now, () => this.flush()) };
  }

  flush(): void {
    this.#timer?.cancel();
    this.#timer = null;
    for (const [actor, activeAt] of this.#held) this.#report(actor, activeAt);
    this.#held.clear();
  }
}
