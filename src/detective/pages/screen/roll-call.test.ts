import { expect, test } from "vitest";
import { latestFirst, rollCall } from "./roll-call.ts";

test("the latest form stands first, and an unlocked one drops out", () => {
  expect(latestFirst(["c", "a", "d"], ["a", "b", "c"])).toEqual(["b", "c", "a"]);
});

test.each([
  ["abcdefgh", "", false, "atWork abcdefgh"],
  ["abcdefgh", "ca", false, "formsIn ca"],
  ["abcdefgh", "ca", true, "toCome bdefgh"],
  ["abcdefgh", "abcdef", false, "toCome gh"],
  ["ab", "b", false, "formsIn ba"],
  ["ab", "ba", true, "allIn ba"],
  ["", "", false, "atWork "],
])("of the teams %j, with %j in and the end near: %s, the list is %j", (roster, order, ending, list) => {
  const { kind, teams } = rollCall(
    [...roster].map((id) => ({ id })),
    [...order],
    ending,
  );
  expect(`${kind} ${teams.map(({ id }) => id).join("")}`).toBe(list);
});
