/** In map units: the pixels of a scene's first picture, from its top left corner. */
export type Point = [x: number, y: number];
export type Segment = [from: Point, to: Point];

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Also turns -0 into 0, which is how JSON would bring it back. */
export function tidy({ 0: x, 1: y }: Point): Point {
  return [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** How far along a segment its point nearest to this one lies: from 0 at its start to 1 at its end. */
export function shareAlong({ 0: x, 1: y }: Point, { 0: a, 1: b }: Segment): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return clamp(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

/** Each light asks this of each wall, so it makes no lists and does without the slow `Math.hypot`. */
export function distanceToSegment(point: Point, segment: Segment): number {
  const share = shareAlong(point, segment);
  const dx = segment[0][0] + (segment[1][0] - segment[0][0]) * share - point[0];
  const dy = segment[0][1] + (segment[1][1] - segment[0][1]) * share - point[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function segmentsOf(points: Point[]): Segment[] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

export function isNearLine(point: Point, line: Point[], reach: number): boolean {
  return line.some((to, index) => distanceToSegment(point, [line[index - 1] ?? to, to]) <= reach);
}

/** By the even-odd rule, so a ring within a ring is a hole. */
export function isInside([x, y]: Point, rings: Point[][]): boolean {
  let inside = false;
  for (const ring of rings) {
    for (const [index, b] of ring.entries()) {
      const a = ring.at(index - 1) ?? b;
      if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
    }
  }
  return inside;
}

export function lengthOf(line: Point[]): number {
  return segmentsOf(line).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** Stops at either end. */
export function pointAlong(line: Point[], travelled: number): Point {
  let left = Math.max(0, travelled);
  for (const [a, b] of segmentsOf(line)) {
    const length = distance(a, b);
    if (left < length) return between(a, b, left / length);
    left -= length;
  }
  return line.at(-1) ?? [0, 0];
}

/** Drops the points that lie within `tolerance` of the line through their neighbours (Douglas–Peucker). */
export function simplify(line: Point[], tolerance: number): Point[] {
  const kept = line.map((_, index) => index === 0 || index === line.length - 1);
  const spans: [number, number][] = [[0, line.length - 1]];
  for (const [first, last] of spans) {
    const chord: Segment = [line[first] ?? [0, 0], line[last] ?? [0, 0]];
    const farthest = { index: -1, by: tolerance };
    for (let index = first + 1; index < last; index++) {
      const by = distanceToSegment(line[index] ?? chord[0], chord);
      if (by <= farthest.by) continue;
      farthest.index = index;
      farthest.by = by;
    }
    if (farthest.index < 0) continue;
    kept[farthest.index] = true;
    spans.push([first, farthest.index], [farthest.index, last]);
  }
  return line.filter((_, index) => kept[index]);
}

export function boxAround(points: Point[], reach: number): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { 0: x, 1: y } of points) {
    box.left = Math.min(box.left, x - reach);
    box.top = Math.min(box.top, y - reach);
    box.right = Math.max(box.right, x + reach);
    box.bottom = Math.max(box.bottom, y + reach);
  }
  return box;
}

export function rectBetween(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return { x, y, width: Math.abs(a[0] - b[0]), height: Math.abs(a[1] - b[1]) };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return [x + width / 2, y + height / 2];
}

export function rectAround([x, y]: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** The least rectangle of the window's shape that holds `rect`. */
export function fitted(rect: Rect, window: Size): Rect {
  const unit = Math.max(rect.width / window.width, rect.height / window.height);
  return rectAround(centreOf(rect), window.width * unit, window.height * unit);
}

/** A token an odd number of cells wide stands on a cell, and any other on a crossing. */
export function snap([x, y]: Point, grid: { cell: number; origin: Point }, cells: number): Point {
  const shift = cells > 0 && Math.max(1, Math.round(cells)) % 2 === 1 ? 0.5 : 0;
  const along = (value: number, origin: number): number =>
    origin + (Math.round((value - origin) / grid.cell - shift) + shift) * grid.cell;
  return tidy([along(x, grid.origin[0]), along(y, grid.origin[1])]);
}
