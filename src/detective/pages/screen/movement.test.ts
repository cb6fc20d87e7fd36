import { expect, test } from "vitest";
import { MAX_TEAMS } from "../../rules/limits.ts";
import { boardGrid, cellOf } from "./board-grid.ts";
import { movementOf } from "./movement.ts";

/** The movement of teams that registered in this order, each with its points by stage. */
function moved(points) {
  const scores = Object.entries(points).map(([team, [quiz, map = null]]) => ({
    team,
    stages: [quiz, map, null, null],
    total: quiz + (map ?? 0),
  }));
  const rows = scores
    .map((score) => ({ ...score, place: 1 + scores.filter(({ total }) => total > score.total).length }))
    .sort((a, b) => a.place - b.place);
  const { before, climbs, bestClimb, lead } = movementOf(rows, Object.values(points)[0].length, Object.keys(points));
  const names = ({ teams }) => teams.map(({ team }) => team).join();
  return {
    before: Object.fromEntries(before),
    climbs: Object.fromEntries(climbs),
    bestClimb: bestClimb && `${names(bestClimb)} ${bestClimb.places}`,
    lead: lead && `${names(lead)} ${lead.kind}`,
  };
}

test("before the first stage nobody has points or a place, so nobody rises or falls", () => {
  expect(moved({ owls: [20], foxes: [60] })).toEqual({
    before: { owls: { slot: 0, place: null, total: 0 }, foxes: { slot: 1, place: null, total: 0 } },
    climbs: { owls: 0, foxes: 0 },
    bestClimb: null,
    lead: "foxes leads",
  });
});

test("after the second stage the rows set out from the first table, with its shared places", () => {
  expect(moved({ owls: [80, 0], foxes: [80, 10], cats: [20, 200], bears: [40, 50] })).toEqual({
    before: {
      owls: { slot: 0, place: 1, total: 80 },
      foxes: { slot: 1, place: 1, total: 80 },
      bears: { slot: 2, place: 3, total: 40 },
      cats: { slot: 3, place: 4, total: 20 },
    },
    climbs: { cats: 3, bears: 1, foxes: -1, owls: -3 },
    bestClimb: "cats 3",
    lead: "cats takes",
  });
});

test.each([
  ["owls keeps", { owls: [80, 50], foxes: [60, 50] }],
  ["owls takes", { owls: [80, 50], foxes: [80, 40] }],
  ["owls,foxes shared", { owls: [80, 0], foxes: [60, 20], cats: [0, 0] }],
  [null, { owls: [80, 0], foxes: [60, 20] }],
  [null, { owls: [80, 0] }],
])("the lead is told as %s", (lead, points) => {
  expect(moved(points).lead).toBe(lead);
});

test("teams that climb equally far share the best climb", () => {
  expect(moved({ owls: [80, 0], foxes: [60, 40], cats: [60, 40] }).bestClimb).toBe("foxes,cats 1");
});

test("in any room each team has a cell of its own, in type of 1.8rem or more that its row can hold", () => {
  for (let teams = 1; teams <= MAX_TEAMS; teams++) {
    const grid = boardGrid(teams);
    const cells = Array.from({ length: teams }, (_, slot) => cellOf(grid, slot));
    expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(teams);
    expect(cells.at(-1).column).toBe(grid.columns - 1);
    expect(grid.fontRem).toBeGreaterThanOrEqual(1.8);
    expect(grid.heightRem / grid.rows).toBeGreaterThan(grid.fontRem);
  }
  expect([10, 11, 40, 41, 60].map((teams) => boardGrid(teams).columns)).toEqual([1, 2, 2, 3, 3]);
});
