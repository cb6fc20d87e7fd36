import { expect, test } from "vitest";
import { rollDice } from "../../server/dice.ts";
import { luckOf } from "./luck.ts";

test.each([
  ["d20+5", [20], "best"],
  ["d20+d4", [1, 4], "worst"],
  ["2d20kh1", [1, 20], "best"],
  ["2d20kl1", [2, 20], null],
  ["2d20", [20, 20], null],
  ["d6", [1], null],
])("%s that falls %j is luck of the kind %s", (notation, faces, luck) => {
  expect(luckOf(rollDice(notation, false, () => faces.shift()).dice)).toBe(luck);
});
