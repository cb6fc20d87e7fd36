import {
  between,
  distance,
  distanceToSegment,
  type Point,
  type Segment,
  segmentsOf,
  shareAlong,
  tidy,
} from "../../../campaign/geometry.ts";

/** The nearest corner within reach, or else the nearest point of a wall. Sight leaks through the smallest gap. */
export function clingTo(walls: Segment[], corners: Point[], at: Point, reach: number): Point {
  const nearest = (points: Point[]): Point | undefined =>
    points.filter((point) => distance(point, at) <= reach).sort((a, b) => distance(a, at) - distance(b, at))[0];
  const onWalls = (): Point[] => walls.map((wall) => between(...wall, shareAlong(at, wall)));
  return tidy(nearest(walls.flat()) ?? nearest(corners) ?? nearest(onWalls()) ?? at);
}

/** A door drawn along a wall replaces that part of it, or opening it would reveal nothing. */
export function cutDoorway(walls: Segment[], door: Segment, tolerance: number): Segment[] {
  return walls.flatMap((wall): Segment[] => {
    const shares = door.map((end) => shareAlong(end, wall));
    const [near, far] = [tidy(between(...wall, Math.min(...shares))), tidy(between(...wall, Math.max(...shares)))];
    const liesAlong =
      distance(near, far) > tolerance && [near, far].every((end) => distanceToSegment(end, door) <= tolerance);
    if (!liesAlong) return [wall];
    const rest: Segment[] = [
      [wall[0], near],
      [far, wall[1]],
    ];
    return rest.filter(([from, to]) => distance(from, to) > 0.2);
  });
}

function crosses([a, b]: Segment, [c, d]: Segment): boolean {
  const side = (p: Point, q: Point, r: Point): number =>
    Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function isRubbed(wall: Segment, stroke: Point[], radius: number): boolean {
  return (
    stroke.some((point) => distanceToSegment(point, wall) <= radius) ||
    segmentsOf(stroke).some((part) => crosses(part, wall) || wall.some((end) => distanceToSegment(end, part) <= radius))
  );
}
