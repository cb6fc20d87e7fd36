import type { Scene } from "../campaign/campaign.ts";
import { distanceToSegment, type Point, type Segment, simplify, tidy } from "../campaign/geometry.ts";

const EVEN_RAYS = 180;
/** Rays pass just either side of each corner. */
const GRAZE = 0.0005;
/** Among thousands of little walls, an even fan is as good and its cost stays linear. */
const MOST_CORNERS = 720;
/** In radians: well above what rounding can add to a wall's ends. */
const SLACK = 0.0001;
const WEST = Math.PI - 2 * GRAZE;

export function obstacles({ walls, doors }: Scene, opened: Record<string, boolean>): Segment[] {
  const shut = doors.filter(({ id, open }) => !(opened[id] ?? open));
  return walls.concat(shut.map(({ from, to }): Segment => [from, to]));
}

function bearing(eye: Point, to: Point): number {
  return Math.atan2(to[1] - eye[1], to[0] - eye[0]);
}

/** In ascending order. `corners` are the bearings of the walls' ends. */
function raysPast(corners: number[]): Float64Array {
  const distinct = new Set<number>();
  const crowded = corners.some((angle) => distinct.add(angle).size > MOST_CORNERS);
  const even = crowded ? 2 * MOST_CORNERS : EVEN_RAYS;
  const angles: number[] = [];
  for (let index = 0; index < even; index++) angles.push(((2 * index + 1) / even - 1) * Math.PI);
  if (!crowded) for (const angle of distinct) angles.push(angle - GRAZE, angle + GRAZE);
  return new Float64Array(angles).sort();
}

function firstFrom(sorted: Float64Array, least: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? least) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The outline of what can be seen from a point. `bite` lets sight into a wall, so that its face shows. */
export function sightFrom(eye: Point, range: number, walls: Segment[], bite = 0): Point[] {
  const near = walls.filter((wall) => distanceToSegment(eye, wall) < range);
  const corners: number[] = [];
  for (const wall of near) corners.push(bearing(eye, wall[0]), bearing(eye, wall[1]));
  const angles = raysPast(corners);
  const rays: { dx: number; dy: number; reach: number }[] = [];
  for (const angle of angles) rays.push({ dx: Math.cos(angle), dy: Math.sin(angle), reach: range });

  function block({ 0: a, 1: b }: Segment, from: number, to: number): void {
    const ex = b[0] - a[0];
    const ey = b[1] - a[1];
    const ax = a[0] - eye[0];
    const ay = a[1] - eye[1];
    for (let index = firstFrom(angles, from - SLACK); (angles[index] ?? Infinity) <= to + SLACK; index++) {
      const ray = rays[index];
      if (!ray) break;
      const cross = ray.dx * ey - ray.dy * ex;
      const along = (ax * ey - ay * ex) / cross;
      const across = (ax * ray.dy - ay * ray.dx) / cross;
      if (along > 0 && across >= -1e-9 && across <= 1 + 1e-9) ray.reach = Math.min(ray.reach, along + bite);
    }
  }

  // A wall is tried only against the rays between its ends.
  near.forEach((wall, index) => {
    const a = corners[2 * index] ?? 0;
    const b = corners[2 * index + 1] ?? 0;
    const from = Math.min(a, b);
    const to = Math.max(a, b);
    // Bearings wrap round due west, and rays reach a little past it.
    if (to - from < 3 && from > -WEST && to < WEST) block(wall, from, to);
    else block(wall, -4, 4);
  });
  const outline = rays.map(({ dx, dy, reach }): Point => [eye[0] + dx * reach, eye[1] + dy * reach]);
  return simplify(outline, range / 500).map(tidy);
}
