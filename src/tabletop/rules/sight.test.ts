import { expect, test } from "vitest";
import { blankScene } from "../campaign/blank.ts";
import { isInside } from "../campaign/geometry.ts";
import { lightsOf } from "./lights.ts";
import { sightFrom } from "./sight.ts";

test.each([0, 45, 90, 170, 180, 190, 270])("a wall at %i degrees hides what is behind it, and no more", (degrees) => {
  const at = (away, turn = 0) => [Math.cos, Math.sin].map((along) => away * along(((degrees + turn) * Math.PI) / 180));
  const outline = sightFrom([0, 0], 100, [[at(50, -10), at(50, 10)]]);
  const sees = (point) => isInside(point, [outline]);
  expect([at(40), at(80, -12), at(80, 12), at(80, 180)].map(sees)).toEqual([true, true, true, true]);
  expect([at(60), at(80, -9), at(80, 9)].map(sees)).toEqual([false, false, false]);
});

test("each light is stopped by every wall in its range, however far off the wall's ends are", () => {
  const lights = [400, 0, 900, 200, 650].map((x, id) => ({ id, at: [x, x / 9], range: 150 + x / 9 }));
  const walls = lights.map(({ at: [x] }) => [-5000, 5000].map((y) => [x + 60, y]));
  const glows = lightsOf({ ...blankScene("hall", ""), lights, walls }, {});
  expect(glows.map(({ outline }) => outline)).toEqual(lights.map(({ at, range }) => sightFrom(at, range, walls)));
});
