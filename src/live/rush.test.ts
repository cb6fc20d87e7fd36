import { afterEach, expect, test, vi } from "vitest";
import { Tick } from "../store/tick.ts";
import { Rush } from "./rush.ts";

afterEach(() => vi.useRealTimers());

/** Whether each commit, of so many commands and so long after the last one's wait, makes the next wait. */
async function holds(...commits) {
  vi.useFakeTimers();
  const rush = new Rush(new Tick(150), () => {});
  const held = [];
  for (const [commands, ms] of commits) {
    await vi.advanceTimersByTimeAsync(ms);
    rush.note(commands);
    held.push(rush.isHolding);
    if (rush.isHolding) await vi.advanceTimersByTimeAsync(150);
  }
  return held;
}

test("commands that come apart never wait", async () => {
  expect(await holds(...Array(6).fill([1, 200]))).toEqual(Array(6).fill(false));
});

test("a rush begins with the fourth close command, and ends with a wait that gathers only one", async () => {
  const commits = [1, 1, 1, 1, 9, 5, 1, 1].map((commands) => [commands, 10]);
  expect(await holds(...commits)).toEqual([false, false, false, true, true, true, false, false]);
});

test("a command long after a rush does not wait", async () => {
  expect(await holds([9, 0], [2, 60_000])).toEqual([true, false]);
});
