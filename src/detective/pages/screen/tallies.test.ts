import { expect, test } from "vitest";
import { commonest, linesOf, outcomeOf } from "./tallies.ts";

const OWN = null;

function tally(given, answer = null, correct = [answer?.text]) {
  return { answer, bars: given.map(([text, teams]) => ({ text, teams, correct: correct.includes(text) })) };
}

const told = (lines) =>
  lines.map(({ text, teams, correct, gathered }) => `${gathered ? "rest" : text} ${teams}${correct ? "!" : ""}`);

const PLACES = Object.entries({ attic: 1, cellar: 9, hall: 0, yard: 4, stairs: 5, roof: 2 });

test("the most common answers come first, and the rest are gathered", () => {
  expect(told(commonest(tally(PLACES), 4))).toEqual(["cellar 9", "stairs 5", "yard 4", "rest 3"]);
  expect(told(commonest(tally(PLACES), 5))).toEqual(["cellar 9", "stairs 5", "yard 4", "roof 2", "attic 1"]);
});

test.each([
  ["stairs", 5, ["cellar 9", "stairs 5!", "yard 4", "rest 3"]],
  ["attic", 1, ["cellar 9", "stairs 5", "attic 1!", "rest 6"]],
  ["hall", 0, ["cellar 9", "stairs 5", "hall 0!", "rest 7"]],
])("the right answer %s gets a bar, however few gave it", (text, teams, lines) => {
  expect(told(commonest(tally(PLACES, { text, teams }), 4))).toEqual(lines);
});

test("times that are close enough join the right one, even if nobody gave that", () => {
  const times = Object.entries({ "22:08": 2, "22:30": 4, "22:10": 3 });
  const solved = tally(times, { text: "22:09", teams: 5 }, ["22:08", "22:10"]);
  expect(told(commonest(solved, 4))).toEqual(["22:09 5!", "22:30 4"]);
});

test("own words that were accepted count for the right answer, and the options keep their order", () => {
  const given = [...Object.entries({ debt: 0, love: 2 }), [OWN, 3]];
  expect(told(linesOf(tally(given)))).toEqual(["debt 0", "love 2", "null 3"]);
  expect(told(linesOf(tally(given, { text: "love", teams: 4 })))).toEqual(["debt 0", "love 4!", "null 1"]);
});

test("a team that left the field blank spoils 'everyone'", () => {
  expect([0, 5, 6].map((scored) => outcomeOf(scored, 6))).toEqual(["nobody", "some", "everyone"]);
  expect(outcomeOf(0, 0)).toBe("nobody");
});
