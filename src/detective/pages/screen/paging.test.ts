import { expect, test } from "vitest";
import { MAX_TEAMS } from "../../rules/limits.ts";
import { MOST_ROWS } from "./board-grid.ts";
import { pageAt, pageCount, pageMs } from "./paging.ts";

test("pages are filled evenly, and come round again", () => {
  expect([0, 1, 2, 3].map((turn) => pageAt([..."abcdefg"], 3, turn).join(""))).toEqual(["abc", "de", "fg", "abc"]);
  expect(pageAt([], 3, 5)).toEqual([]);
});

test("during a break no team waits over ten seconds for its page", () => {
  for (let teams = 1; teams <= MAX_TEAMS; teams++) {
    const pages = pageCount(teams, MOST_ROWS);
    expect((pages - 1) * pageMs(pages)).toBeLessThanOrEqual(10_000);
  }
});
