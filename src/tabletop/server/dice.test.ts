import fc from "fast-check";
import { expect, test } from "vitest";
import { Refused } from "../../access/refused.ts";
import { rollDice } from "./dice.ts";

test.each([
  ["d20", [17], 17],
  ["2d6 + 3", [4, 5], 12],
  ["2К6−1", [4, 5], 8],
  ["4d6kh3", [1, 6, 3, 5], 14],
  ["4d6dl1", [2, 6, 3, 5], 14],
  ["2d20kl1+5", [19, 2], 7],
  ["d8-d4", [3, 4], -1],
  ["d%", [100], 100],
  ["d6!", [6, 6, 2], 14],
  ["4dF", [1, 2, 3, 3], 1],
  ["2d4×10", [1, 4], 50],
])("%s with the faces %j comes to %i", (typed, faces, total) => {
  const left = [...faces];
  expect([rollDice(typed, false, () => left.shift()).total, left]).toEqual([total, []]);
});

test.each(["", "5", "d0", "0d6", "101d6", "2d6+", "2d6 3", "d6d6", "fireball"])("%j is refused", (typed) => {
  expect(() => rollDice(typed, false)).toThrow("such as 2d6+3");
});

test("a die that always explodes stops at the limit", () => {
  for (const typed of ["d1!", "d1!+d1!", "d1!+99d6"]) expect(rollDice(typed, false).dice).toHaveLength(100);
});

test("the server's own chance throws every face and no other", () => {
  const faces = Array.from({ length: 10 }, () => rollDice("100d6", false).dice).flat();
  expect(new Set(faces.map(({ value }) => value))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test("whatever is typed is a whole number thrown with a bounded handful, or is refused", () => {
  const words = ["d", "к", "d6", "2d20", "100", "999", "0", "1", "%", "F", "!", "kh", "dl", "+", "-", "*", " ", "\n"];
  const outcomes = { rolled: 0, refused: 0 };
  const check = (typed) => {
    let roll = null;
    try {
      roll = rollDice(typed, false, (sides) => sides);
    } catch (error) {
      expect(error).toBeInstanceOf(Refused);
    }
    outcomes[roll ? "rolled" : "refused"]++;
    if (roll) expect([Number.isSafeInteger(roll.total), roll.dice.length <= 100]).toEqual([true, true]);
  };
  const typing = fc.string({ unit: fc.constantFrom(...words), maxLength: 7 });
  fc.assert(fc.property(typing, check), { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
  expect(Math.min(outcomes.rolled, outcomes.refused)).toBeGreaterThan(50);
});
