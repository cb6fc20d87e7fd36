import { randomInt } from "node:crypto";
import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import { newId } from "../campaign/blank.ts";

const MOST_DICE = 100;
/** A signed number or handful of dice, such as `+3`, `-d4`, `4d6kh3`, `2d6!` or `5d4*10`. */
const TERM =
  /(?<sign>^-?|[+-])(?:(?<count>\d{0,3})d(?<sides>[1-9]\d{0,3}|%|f)(?<explodes>!?)(?:(?<rule>k[hl]?|d[hl])(?<some>\d{0,3}))?|(?<constant>\d{1,6}))(?:\*(?<times>\d{1,4}))?/gy;

export const rollReply = z.object({
  id: z.string(),
  notation: z.string(),
  dice: z.array(z.object({ sides: z.int(), value: z.int(), counted: z.boolean() })),
  total: z.number(),
  secret: z.boolean(),
});

type Roll = z.infer<typeof rollReply>;
type Term = Partial<Record<string, string>>;
type Die = Roll["dice"][number];
/** A whole number from 1 to `sides`. */
type Chance = (sides: number) => number;

/** The Russian «2к6» and «2д6», capitals and spaces round signs are all usual. */
function normalised(typed: string): string {
  const plain = typed.toLowerCase().replace(/[кд]/g, "d").replace(/[−–]/g, "-").replace(/[x×х]/g, "*");
  return plain.replace(/(?<!\d\s*)\s|\s(?!\s*\d)/g, "");
}

function countOf({ sides, count }: Term): number {
  return sides ? Number(count || 1) : 0;
}

/** Explosions may add up to `spare` dice. */
function throwDice(term: Term, chance: Chance, spare: number): Die[] {
  const isFudge = term.sides === "f";
  const sides = isFudge ? 3 : term.sides === "%" ? 100 : Number(term.sides);
  const values: number[] = [];
  for (let owed = countOf(term); owed > 0; owed--) {
    const value = chance(sides) - (isFudge ? 2 : 0);
    values.push(value);
    if (term.explodes && value === sides && values.length + owed <= countOf(term) + spare) owed++;
  }
  const dice = values.map((value) => ({ sides, value, counted: true }));
  if (!term.rule) return dice;
  const ranked = [...dice].sort((a, b) => (term.rule?.endsWith("l") ? a.value - b.value : b.value - a.value));
  const some = Number(term.some || 1);
  for (const die of term.rule.startsWith("k") ? ranked.slice(some) : ranked.slice(0, some)) die.counted = false;
  return dice;
}

export function rollDice(typed: string, secret: boolean, chance: Chance = (sides) => randomInt(sides) + 1): Roll {
  const notation = normalised(typed);
  const found = [...notation.matchAll(TERM)];
  const terms = found.map(({ groups }): Term => groups ?? {});
  const count = terms.reduce((sum, term) => sum + countOf(term), 0);
  if (found.map(([text]) => text).join("") !== notation || count < 1 || count > MOST_DICE) {
    throw new Refused(422, "bad-dice");
  }
  const roll: Roll = { id: newId(), notation, dice: [], total: 0, secret };
  let spare = MOST_DICE - count;
  for (const term of terms) {
    const dice = throwDice(term, chance, spare);
    spare -= dice.length - countOf(term);
    const sum = dice.reduce((soFar, { value, counted }) => soFar + (counted ? value : 0), Number(term.constant ?? 0));
    roll.dice.push(...dice);
    roll.total += (term.sign === "-" ? -sum : sum) * Number(term.times ?? 1);
  }
  return roll;
}
