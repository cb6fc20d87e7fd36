import { expect, test } from "vitest";
import { MAX_TEAMS } from "../../rules/limits.ts";
import { badgeOf } from "./looks.ts";

/** CIE lightness, from 0 to 100. */
function lightness(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 116 * Math.cbrt(0.2126 * red + 0.7152 * green + 0.0722 * blue) - 16;
}

const badges = Array.from({ length: MAX_TEAMS }, (_, look) => {
  const { src, ink } = badgeOf(look);
  const svg = decodeURIComponent(src);
  const outline = [...svg.matchAll(/ d="(.*?)"/g)].map(([, path]) => path).join();
  return { outline, field: lightness(/<circle.*?fill="(.*?)"/.exec(svg)[1]), ink: lightness(ink) };
});

test("in a full room, any two badges differ in shape, in pattern, or clearly in lightness", () => {
  for (const badge of badges) {
    const alike = badges.filter(
      ({ outline, field }) => outline === badge.outline && Math.abs(field - badge.field) < 20,
    );
    expect(alike).toEqual([badge]);
  }
});

test("an emoji drawn in outline stands out from every enamel", () => {
  for (const { field, ink } of badges) expect(Math.abs(field - ink)).toBeGreaterThan(45);
});
