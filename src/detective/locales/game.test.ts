import { expect, test } from "vitest";
import { speak } from "../../text/language.ts";
import { inPoints, longDate, placeName } from "./game.ts";

test.each([
  ["en", "1st place, 2nd place, 3rd place, 11th place, 22nd place", "−1 point, −150 points", "8 January 2027"],
  ["ru", "1 место, 2 место, 3 место, 11 место, 22 место", "−1 балл, −150 баллов", "8 января 2027"],
])("places, points and dates are written in %s as a host would", (language, places, points, date) => {
  speak(language);
  expect([1, 2, 3, 11, 22].map(placeName).join(", ")).toBe(places);
  expect([-1, -150].map(inPoints).join(", ")).toBe(points);
  expect(longDate("2027-01-08")).toBe(date);
});
