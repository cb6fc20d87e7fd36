import { setImmediate as nextTurn } from "node:timers/promises";

/** Loopback delivers at once, so each turn of the event loop takes every message one hop further. */
const HOPS = 8;

async function passMessagesOn() {
  for (let hop = 0; hop < HOPS; hop++) await nextTurn();
}

/**
 * Moves a test clock in steps, and lets real sockets catch up after each. `settle` waits for whatever else takes real
 * time. Returns the time that passed until `isDone`, which is infinite past the limit.
 */
export async function liveUntil(clock, isDone, { stepMs, limitMs, settle }) {
  for (let passed = 0; passed <= limitMs; passed += stepMs) {
    await passMessagesOn();
    if (settle) await settle().then(passMessagesOn);
    if (isDone()) return passed;
    await clock.advance(stepMs);
  }
  return Infinity;
}
