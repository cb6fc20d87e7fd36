import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTime, minutesApart, parseTime } from "./time.ts";

test.each([
  [["23:40", "23.40", "23 40", "23-40", "2340", " 11:40 PM ", "11.40pm", "11:40 p.m.", "２３：４０"], "23:40"],
  [["0:05", "00:05", "005", "24:05", "12:05 am"], "00:05"],
  [["12 pm", "12:00", "1200"], "12:00"],
])("%j all mean %s", (spellings, time) => {
  for (const typed of spellings) expect(formatTime(parseTime(typed) ?? Number.NaN), typed).toBe(time);
});

test.each(["", "23", "23:4", "23:60", "25:00", "13:00 am", "about 23:40", "23:40:10"])("%j is no time", (typed) => {
  expect(parseTime(typed)).toBeNull();
});

test("times are close across midnight", () => {
  expect(minutesApart(parseTime("23:58"), parseTime("00:02"))).toBe(4);
});

test("whatever is typed is a minute of the day or nothing", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123456789:. apm"), maxLength: 8 });
  const isSane = (text) => {
    const time = parseTime(text);
    return time === null || (time >= 0 && time < 1440 && parseTime(formatTime(time)) === time);
  };
  fc.assert(fc.property(typed, isSane), { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
});
