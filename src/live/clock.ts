export type Cancel = () => void;

export interface Clock {
  now(): number;
  after(ms: number, action: () => unknown): Cancel;
}

const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.min(Math.max(ms, 0), LONGEST_TIMEOUT));
    return () => clearTimeout(timer);
  },
};

const FIRST_CHORE_MS = 60_000;

/** Does a chore a minute from now, when a start has settled, and then again and again. */
export function repeat(clock: Clock, everyMs: number, chore: () => Promise<void>): Cancel {
  const run = (): Promise<void> => {
    cancel = clock.after(everyMs, run);
    return chore();
  };
  let cancel = clock.after(FIRST_CHORE_MS, run);
  return () => cancel();
}
