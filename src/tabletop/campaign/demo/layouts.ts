import { type Point, type Segment, segmentsOf } from "../geometry.ts";

/** The demo's floor plans, in cells. The pictures and the scenes' walls are both made from them. */
export const CELL = 80;
export const COLUMNS = 24;
export const ROWS = 14;

export type CellRect = [x: number, y: number, width: number, height: number];

export interface Layout {
  walls: Segment[];
  doors: Segment[];
  lights: Point[];
}

const line = (x1: number, y1: number, x2: number, y2: number): Segment => [
  [x1, y1],
  [x2, y2],
];

export function cellsOf(boxes: CellRect[]): Point[] {
  return boxes.flatMap(([x, y, width, height]) =>
    Array.from({ length: width * height }, (_, index): Point => [x + (index % width), y + Math.floor(index / width)]),
  );
}

function wallsAround(boxes: CellRect[]): Segment[] {
  const floor = new Set(cellsOf(boxes).map(String));
  const isRock = (x: number, y: number): boolean => !floor.has(`${x},${y}`);
  return cellsOf(boxes).flatMap(([x, y]) => [
    ...(isRock(x, y - 1) ? [line(x, y, x + 1, y)] : []),
    ...(isRock(x, y + 1) ? [line(x, y + 1, x + 1, y + 1)] : []),
    ...(isRock(x - 1, y) ? [line(x, y, x, y + 1)] : []),
    ...(isRock(x + 1, y) ? [line(x + 1, y, x + 1, y + 1)] : []),
  ]);
}

export const CRYPT_ROOMS: CellRect[] = [
  [1, 4, 4, 5],
  [5, 6, 3, 1],
  [8, 4, 8, 5],
  [11, 3, 1, 1],
  [9, 1, 5, 2],
  [12, 9, 1, 2],
  [8, 11, 8, 2],
  [16, 6, 2, 1],
  [18, 2, 5, 9],
];

export const CRYPT: Layout = {
  walls: wallsAround(CRYPT_ROOMS),
  doors: [line(5, 6, 5, 7), line(8, 6, 8, 7), line(11, 4, 12, 4), line(12, 9, 13, 9), line(16, 6, 16, 7)],
  lights: [
    [1.5, 4.5],
    [8.5, 4.5],
    [15.5, 8.5],
    [13.5, 1.5],
    [18.5, 2.5],
    [18.5, 10.5],
  ],
};

export const INN: Layout = {
  walls: [
    line(4, 2, 20, 2),
    line(20, 2, 20, 11),
    line(20, 11, 10, 11),
    line(9, 11, 4, 11),
    line(4, 11, 4, 2),
    line(15, 2, 15, 4),
    line(15, 5, 15, 9),
    line(15, 10, 15, 11),
    line(15, 7, 20, 7),
  ],
  doors: [line(9, 11, 10, 11), line(15, 4, 15, 5), line(15, 9, 15, 10)],
  lights: [
    [4.8, 6.5],
    [12.5, 8.5],
    [19.2, 3.5],
    [10.7, 11.5],
  ],
};

export const CAVE_EDGE: Point[] = Array.from({ length: 73 }, (_, index) => {
  const angle = (index / 72) * 2 * Math.PI;
  const swell = 1 + 0.07 * Math.sin(3 * angle + 1) + 0.05 * Math.sin(7 * angle) + 0.025 * Math.sin(17 * angle);
  return [12 + 10 * swell * Math.cos(angle), 7 + 5.7 * swell * Math.sin(angle)];
});

export const CAVE: Layout = {
  walls: segmentsOf(CAVE_EDGE),
  doors: [],
  lights: [
    [15.5, 7],
    [6, 4],
    [7, 10.5],
  ],
};
