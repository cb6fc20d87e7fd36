import { expect, test } from "vitest";
import { MAX_EXAMPLES, parseExamples, writeExample } from "./examples.ts";
import { areTwins } from "./likeness.ts";

test("marks are read for each fact, past comments, blank lines and a word processor's dashes", () => {
  const { examples, faults } = parseExamples("# note\n\n+- poison\n  –?\tin the - tea \n", 2);
  expect([examples.map(writeExample), examples.map(({ line }) => line), faults]).toEqual([
    ["+- poison", "-? in the - tea"],
    [3, 4],
    [],
  ]);
});

test("each bad line is named, and reading stops at the limit", () => {
  expect(parseExamples(`poison\n+ poison\n++ ${"a".repeat(500)}\n++`, 2).faults).toEqual([
    { line: 1, fault: "no-marks" },
    { line: 2, fault: "mark-count" },
    { line: 3, fault: "too-long" },
    { line: 4, fault: "no-marks" },
  ]);
  const { examples, faults } = parseExamples("+ a\n".repeat(3 * MAX_EXAMPLES), 1);
  expect([examples.length, faults]).toEqual([MAX_EXAMPLES, [{ line: MAX_EXAMPLES + 1, fault: "too-many" }]]);
});

test.each([
  ["He swapped the candlesticks", "we think he swaped candelsticks lol", true],
  ["подменила виолончель", "ну, подменила виаланчель", false],
  ["подменила виолончель", "ну, подменила виоланчель", true],
  ["Линд убил Рена", "Линда убил Рен", false],
  ["барона задушила", "барон задушил", false],
  ["Leo robbed Gerald", "Gerald robbed Leo", false],
  ["he climbed in", "he never climbed in", false],
  ["it was legal", "it was illegal", false],
  ["at 22105", "at 22305", false],
  ["🥕", "🌽", false],
])("%j and %j are twins: %s", (first, second, twins) => {
  expect([areTwins(first, second), areTwins(second, first)]).toEqual([twins, twins]);
});
