import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIVITY_LAG_MS, ActivityBuffer } from "./activity.ts";
import { TestClock } from "./testing/clock.ts";

function room() {
  const [clock, known, reports] = [new TestClock(), new Map(), []];
  const buffer = new ActivityBuffer(clock, (actor, at) => known.set(actor, at) && reports.push(at));
  return { clock, known, reports, touch: (actor) => buffer.note(actor, known.get(actor) ?? null) };
}

test("nobody seems idle for longer than the lag, unless they are, and then for exactly as long", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat(50_000)), { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(steps, async (touches) => {
      const { clock, known, touch } = room();
      const truth = new Map();
      for (const [actor, ms] of touches) {
        touch(actor);
        truth.set(actor, clock.now());
        await clock.advance(ms);
        for (const [one, at] of truth)
          if (clock.now() - known.get(one) >= ACTIVITY_LAG_MS) expect(known.get(one)).toBe(at);
      }
    }),
    { seed: 15, numRuns: 50 },
  );
});

test("a captain who is active every five seconds is reported a few times in two minutes", async () => {
  const { clock, reports, touch } = room();
  for (let touches = 0; touches < 24; touches++) {
    touch("captain");
    await clock.advance(5000);
  }
  expect(reports).toHaveLength(4);
});
