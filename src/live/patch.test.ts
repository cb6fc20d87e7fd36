import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff } from "./patch.ts";

test("a patch turns any value into any other, and equal values need none", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, "", 'a"', null, false),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", 'b"', "0", "constructor", "__proto__"), tie("value"), {
        noNullPrototype: true,
      }),
    ),
  }));
  const sorted = (each) =>
    JSON.stringify(each, (_, inner) =>
      inner && typeof inner === "object" && !Array.isArray(inner)
        ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a.localeCompare(b)))
        : inner,
    );
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = diff(before, after);
      expect(sorted(patch === null ? before : applyPatch(before, JSON.parse(patch)))).toBe(sorted(after));
      expect(diff(before, JSON.parse(JSON.stringify(before)))).toBeNull();
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("an undefined value is an absent one, as in JSON", () => {
  expect(diff({ a: 1, b: undefined }, { a: undefined, b: undefined, c: undefined })).toBe('{"a":[]}');
});

test("an append travels alone, and what it leaves keeps its identity", () => {
  const before = { strokes: [{ x: 1 }], map: {} };
  const patch = JSON.parse(diff(before, { ...before, strokes: [...before.strokes, { x: 2 }] }));
  expect(patch).toEqual({ strokes: { 1: [{ x: 2 }] } });
  const after = applyPatch(before, patch);
  expect(after.map).toBe(before.map);
  expect(after.strokes[0]).toBe(before.strokes[0]);
});

test("with moves, a patch turns any list into any other, and says whether it moves anything", () => {
  const item = fc.record({
    id: fc.constantFrom("a", "b", "c", "d", "e", 1),
    tags: fc.shuffledSubarray(["x", "y", "z"]),
  });
  const list = fc.oneof(
    fc.uniqueArray(item, { selector: ({ id }) => id }),
    fc.array(fc.oneof(item, fc.constant(null))),
  );
  fc.assert(
    fc.property(list, list, (before, after) => {
      const moves = { made: false };
      const patch = diff(before, after, moves);
      expect(patch === null ? before : applyPatch(before, JSON.parse(patch))).toEqual(after);
      expect(patch === diff(before, after)).toBe(!moves.made);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("an item that leaves, comes or moves does not bring the others along", () => {
  const [a, b, c, d] = ["a", "b", "c", "d"].map((id) => ({ id, points: 0 }));
  const moved = (after) => diff([a, b, c], after, { made: false });
  expect(moved([a, c])).toBe("[[[0,1],[2,1]],{}]");
  expect(moved([d, a, b, c])).toBe('[[[-1,4]],{"0":[{"id":"d","points":0}]}]');
  expect(moved([{ ...c, points: 5 }, a, b])).toBe('[[[2,1],[0,2]],{"0":{"points":5}}]');
  expect(JSON.parse(diff([a, b, c], [a, c]))).toEqual([[a, c]]);
});
