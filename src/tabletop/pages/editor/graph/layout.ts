import { between, distance, type Point, type Size } from "../../../campaign/geometry.ts";

export const CARD: Size = { width: 224, height: 168 };
/** From one new card to the next, with room between them for a choice's label. */
export const CARD_STEP: Point = [380, 280];
const GAP = 6;
const LANE = 64;

/** Where a line from a card's centre towards a point leaves the card. */
function rim([x, y]: Point, towards: Point): Point {
  const [dx, dy] = [Math.abs(towards[0] - x), Math.abs(towards[1] - y)];
  return between([x, y], towards, Math.min((CARD.width / 2 + GAP) / dx, (CARD.height / 2 + GAP) / dy, 1));
}

export interface Curve {
  path: string;
  label: Point;
}

export function loopOver([x, y]: Point, index: number): Curve {
  const [top, reach] = [y - CARD.height / 2 - GAP, LANE * (1 + 0.7 * index)];
  return {
    path: `M${x + 50},${top}C${x + 90},${top - reach} ${x - 90},${top - reach} ${x - 50},${top}`,
    label: [x, top - 0.75 * reach],
  };
}

/** Between two cards' centres. Choices that join the same two cards bow apart, each in a lane of its own. */
export function curveBetween(from: Point, to: Point, lane: number): Curve {
  const [x, y] = between(from, to, 0.5);
  const bow = (lane * LANE * 1.3) / (distance(from, to) || 1);
  const pull: Point = [x + (to[1] - from[1]) * bow, y - (to[0] - from[0]) * bow];
  const [start, end] = [rim(from, pull), rim(to, pull)];
  return { path: `M${start}Q${pull} ${end}`, label: between(between(start, end, 0.5), pull, 0.5) };
}
