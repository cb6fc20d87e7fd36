import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { detective } from "./detective.ts";
import { scoringOf, tableOf } from "./scores.ts";

// Logs as releases wrote them, full of merges, paper forms, unlocks and late answers. Never edit one; add another.
function replay(version) {
  const lines = readFileSync(new URL(`samples/repairs-${version}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const game = lines
    .map((line) => JSON.parse(line))
    .reduce(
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
