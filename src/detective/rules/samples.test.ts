import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { detective } from "./detective.ts";
import { gameEvent } from "./events.ts";
import { scoringOf, tableOf } from "./scores.ts";

// Logs as releases wrote them, full of merges, paper forms, unlocks and late answers. Never edit one; add another.
function linesOf(version) {
  const text = readFileSync(new URL(`samples/repairs-${version}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function replay(version) {
  const game = linesOf(version).reduce(
    (state, { event, ...stamp }) => detective.evolve(state, detective.upcast(version, JSON.stringify(event)), stamp),
    null,
  );
  return {
    table: tableOf(scoringOf(game), "all").map(({ name, stages }) => [name, stages]),
    offers: game.offers.map(({ team, stage }) => `${team} ${stage}`),
  };
}

test("a night of version 1 keeps its scores and its late answers", () => {
  expect(replay(1)).toEqual({
    table: [
      ["Team h", [20, 50, 180, 150]],
      ["Team a", [20, 0, 220, 100]],
      ["Team c", [0, 10, 220, 50]],
    ],
    offers: ["t8 1", "t1 2", "t3 3", "t1 3"],
  });
});

test("a night of version 2 keeps its scores and its offers", () => {
  expect(replay(2)).toEqual({
    table: [
      ["Team c", [0, 0, 220, 0]],
      ["Team d", [0, 0, -90, 150]],
      ["Team g", [20, 60, -130, 0]],
    ],
    offers: ["t4 1", "t4 2", "t4 2", "t4 3", "t7 1", "t7 3", "t4 4"],
  });
});

test.each([1, 2])("the schema knows every field that version %i stored", (version) => {
  const events = linesOf(version).map(({ event }) => detective.upcast(version, JSON.stringify(event)));
  expect(events.map((event) => gameEvent.parse(event))).toEqual(events);
});

test("a stored event is read whole, past a command's limits and with a field that is no longer known", () => {
  const event = { type: "announced", text: "long ".repeat(1000), retired: true };
  expect(detective.upcast(2, JSON.stringify(event))).toEqual(event);
});
