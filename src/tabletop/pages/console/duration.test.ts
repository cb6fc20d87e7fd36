import { expect, test } from "vitest";
import { readDuration } from "./duration.ts";

test.each([
  ["10", 600],
  [" 1,5 ", 90],
  ["1:30", 90],
  ["24:00:00", 86_400],
])("a timer of %j runs for %i seconds", (typed, seconds) => {
  expect(readDuration(typed)).toBe(seconds * 1000);
});

test.each(["", "0", "-1", "1:75", "24:00:01", "1e3", "soon"])("%j is no timer", (typed) => {
  expect(readDuration(typed)).toBeNull();
});
