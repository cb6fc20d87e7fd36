export type Vector = [x: number, y: number, z: number];

interface Facet {
  /** In order round the facet. */
  corners: Vector[];
  centre: Vector;
  normal: Vector;
  /** Where the top of its number points. */
  up: Vector;
}

const PHI = (1 + Math.sqrt(5)) / 2;
const NEAR = 1e-6;

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
const scaled = (a: Vector, times: number): Vector => plus([0, 0, 0], a, times);
export const unit = (a: Vector): Vector => scaled(a, 1 / Math.hypot(...a));

/** Rodrigues' formula. The axis is of unit length. */
export function turned(point: Vector, axis: Vector, angle: number): Vector {
  const along = scaled(axis, dot(axis, point) * (1 - Math.cos(angle)));
  return plus(plus(along, point, Math.cos(angle)), cross(axis, point), Math.sin(angle));
}

function mirrored([x, y, z]: Vector): Vector[] {
  const both = (value: number): number[] => (value === 0 ? [0] : [value, -value]);
  return both(x).flatMap((a) => both(y).flatMap((b) => both(z).map((c): Vector => [a, b, c])));
}

function cycled([x, y, z]: Vector): Vector[] {
  return [mirrored([x, y, z]), mirrored([y, z, x]), mirrored([z, x, y])].flat();
}

/** At this height of its zigzag, a d10's kites are flat. */
const WAIST = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
const zigzag = Array.from(
  { length: 10 },
  (_, step): Vector => [Math.cos((step * Math.PI) / 5), Math.sin((step * Math.PI) / 5), step % 2 ? WAIST : -WAIST],
);

const CORNERS: Record<number, Vector[]> = {
  4: mirrored([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0),
  6: mirrored([1, 1, 1]),
  8: cycled([1, 0, 0]),
  10: [...mirrored([0, 0, 1]), ...zigzag],
  12: [...mirrored([1, 1, 1]), ...cycled([0, 1 / PHI, PHI])],
  20: cycled([0, 1, PHI]),
};

function facetOf(corners: Vector[], normal: Vector): Facet {
  const total = corners.reduce((sum, corner) => plus(sum, corner));
  const centre = scaled(total, 1 / corners.length);
  const reach = (corner: Vector): number => Math.hypot(...plus(corner, centre, -1));
  const tip = corners.reduce((farthest, corner) => (reach(corner) > reach(farthest) + NEAR ? corner : farthest));
  const isSquare = corners.length === 4 && corners.every((corner) => reach(tip) - reach(corner) < NEAR);
  const up = turned(unit(plus(tip, centre, -1)), normal, isSquare ? Math.PI / 4 : 0);
  const bearing = (corner: Vector): number =>
    Math.atan2(dot(plus(corner, centre, -1), cross(normal, up)), dot(plus(corner, centre, -1), up));
  return { corners: [...corners].sort((a, b) => bearing(a) - bearing(b)), centre, normal, up };
}

/** A facet is a plane through three corners that has all the others behind it. */
function hull(corners: Vector[]): Facet[] {
  const facets: Facet[] = [];
  for (const a of corners) {
    for (const b of corners) {
      for (const c of corners) {
        const across = cross(plus(b, a, -1), plus(c, a, -1));
        if (Math.hypot(...across) < NEAR) continue;
        const normal = unit(across);
        const height = (corner: Vector): number => dot(normal, plus(corner, a, -1));
        if (corners.some((corner) => height(corner) > NEAR)) continue;
        if (facets.some((known) => dot(known.normal, normal) > 1 - NEAR)) continue;
        const onPlane = corners.filter((corner) => height(corner) > -NEAR);
        facets.push(facetOf(onPlane, normal));
      }
    }
  }
  return facets;
}

const solids = new Map<number, Facet[]>();

/** The solid that stands for a die, within the unit sphere, its first facet upright and towards the viewer. */
export function solidFor(sides: number): Facet[] {
  const shape = sides in CORNERS ? sides : sides === 100 ? 10 : sides < 6 ? 6 : 20;
  const known = solids.get(shape);
  if (known) return known;
  const corners = CORNERS[shape] ?? [];
  const radius = Math.max(...corners.map((corner) => Math.hypot(...corner)));
  const facets = hull(corners.map((corner) => scaled(corner, 1 / radius)));
  const [front] = facets;
  if (!front) return [];
  const facing = (point: Vector): Vector => [
    dot(point, cross(front.up, front.normal)),
    dot(point, front.up),
    dot(point, front.normal),
  ];
  const solid = facets.map(({ corners: own, centre, normal, up }) => ({
    corners: own.map(facing),
    centre: facing(centre),
    normal: facing(normal),
    up: facing(up),
  }));
  solids.set(shape, solid);
  return solid;
}
