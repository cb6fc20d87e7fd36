import fc from "fast-check";
import { expect, test } from "vitest";
import { parseLean } from "./lean-json.ts";

test("whatever a document holds, and however it is spaced, it is read as JSON.parse reads it", () => {
  const points = fc.array(fc.tuple(fc.integer(), fc.double({ noNaN: true })), { minLength: 10 });
  const quoted = points.map((list) => JSON.stringify({ points: list }));
  const mixed = points.map((list) => [...list, "x"]);
  const documents = fc.dictionary(fc.string(), fc.oneof(points, quoted, mixed, fc.jsonValue()));
  fc.assert(
    fc.property(documents, fc.nat(2), (document, spaces) => {
      expect(JSON.stringify(parseLean(JSON.stringify(document, null, spaces)))).toBe(JSON.stringify(document));
    }),
  );
});

test("long lists can be read in turn like any others, and a fault in one is found", () => {
  const [a, b] = [1, 2].map((x) => Array.from({ length: 50 }, (_, y) => [x, y]));
  const read = parseLean(JSON.stringify({ a, b }));
  expect([read.a.length, read.b[3], [...read.a], [].concat(read.b)]).toEqual([50, [2, 3], a, b]);
  expect(() => parseLean(JSON.stringify({ a }).replace("[1,7]", "[1,,7]"))).toThrow();
});
