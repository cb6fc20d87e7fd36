import type { Scene, Stroke } from "../../campaign/campaign.ts";
import {
  cornersOf,
  distance,
  distanceToSegment,
  lengthOf,
  type Point,
  pointAlong,
  type Rect,
  rectBetween,
  simplify,
  snap,
  tidy,
} from "../../campaign/geometry.ts";
import { LIMITS } from "../../campaign/limits.ts";
import type { MasterToken, Pieces, Plan } from "../../rules/board.ts";

/** A gesture in progress. It lives only in the GM's window, and becomes one command on release. */
export type Sketch =
  | { kind: "brush"; points: Point[]; radius: number }
  | { kind: "box"; from: Point; to: Point }
  | { kind: "line"; points: Point[]; cursor: Point; closed: boolean }
  | { kind: "ruler"; from: Point; to: Point }
  | { kind: "carry"; id: string; cells: number; grip: Point; from: Point; at: Point };

export interface Hand {
  at: Point;
  /** The width of the screen's pixel in map units. */
  pixel: number;
  /** Alt is held: no snapping. */
  free: boolean;
  draft: Sketch | null;
  sketch(next: Sketch | null): void;
  /** Ends the sketch, and keeps showing it until the outcome has come. */
  commit(outcome: unknown): void;
}

export interface Tool {
  /** The circle shown under the pointer, in map units. */
  radius?: number;
  /** A CSS colour for the sketch. */
  tint?: string;
  /** Returning "pan" leaves the drag to the map. */
  press(hand: Hand): unknown;
  move?(hand: Hand): void;
  release?(hand: Hand): void;
  /** Enter or a double click. */
  finish?(hand: Pick<Hand, "draft" | "commit">): void;
}

type Done<Value> = (value: Value) => unknown;
type Grid = Scene["grid"];

const REACH_PIXELS = 10;

export function clickTool(done: (hand: Hand) => unknown, radius?: number): Tool {
  return { radius, press: (hand) => void done(hand) };
}

export function brushTool(radius: number, tint: string, done: Done<Point[]>): Tool {
  return {
    radius,
    tint,
    press: ({ at, sketch }) => sketch({ kind: "brush", points: [at], radius }),
    move({ at, draft, sketch, pixel }) {
      if (draft?.kind === "brush" && distance(draft.points.at(-1) ?? at, at) > 2 * pixel)
        sketch({ ...draft, points: [...draft.points, at] });
    },
    release({ draft, commit }) {
      if (draft?.kind !== "brush") return;
      let points = simplify(draft.points, radius / 20);
      for (let tolerance = radius / 10; points.length > LIMITS.gesturePoints; tolerance *= 2) {
        points = simplify(points, tolerance);
      }
      commit(done(points));
    },
  };
}

/** Evenly spaced points along a stroke, close enough to read as one shape. */
export function dabsAlong(line: Point[], radius: number): Point[] {
  const length = lengthOf(line);
  const gaps = Math.min(LIMITS.gesturePoints - 1, Math.ceil(length / (radius * 0.4)));
  return Array.from({ length: gaps + 1 }, (_, index) => tidy(pointAlong(line, (index * length) / (gaps || 1))));
}

export function boxTool(tint: string, done: Done<Rect>, clicked?: Done<Point>): Tool {
  return {
    tint,
    press: ({ at, sketch }) => sketch({ kind: "box", from: at, to: at }),
    move: ({ at, draft, sketch }) => draft?.kind === "box" && sketch({ ...draft, to: at }),
    release({ at, draft, commit, pixel }) {
      if (draft?.kind !== "box") return;
      const box = rectBetween(draft.from, draft.to);
      commit(Math.min(box.width, box.height) > Math.max(0.1, 3 * pixel) ? done(box) : clicked?.(at));
    },
  };
}

/** Click for each corner. A closed shape also ends with a click on its first corner. */
export function lineTool(
  { tint, closed, least, place }: { tint: string; closed: boolean; least: number; place?: (hand: Hand) => Point },
  done: Done<Point[]>,
): Tool {
  const finish: Tool["finish"] = ({ draft, commit }) => {
    if (draft?.kind === "line" && draft.points.length >= least) commit(done(draft.points));
  };
  return {
    tint,
    finish,
    press(hand) {
      const at = place?.(hand) ?? hand.at;
      const points = hand.draft?.kind === "line" ? hand.draft.points : [];
      const isAt = (corner: Point | undefined): boolean => !!corner && distance(corner, at) < REACH_PIXELS * hand.pixel;
      if (closed && points.length >= least && isAt(points[0])) finish(hand);
      else if (!isAt(points.at(-1))) hand.sketch({ kind: "line", points: [...points, at], cursor: at, closed });
    },
    move: (hand) => hand.draft?.kind === "line" && hand.sketch({ ...hand.draft, cursor: place?.(hand) ?? hand.at }),
  };
}

export function snapped({ at, free }: Pick<Hand, "at" | "free">, grid: Grid, cells: number): Point {
  return grid.snap && !free && cells > 0 ? snap(at, grid, cells) : tidy(at);
}

export function rulerTool(grid: Grid): Tool {
  return {
    press: (hand) => hand.sketch({ kind: "ruler", from: snapped(hand, grid, 1), to: snapped(hand, grid, 1) }),
    move: (hand) => hand.draft?.kind === "ruler" && hand.sketch({ ...hand.draft, to: snapped(hand, grid, 1) }),
    release: ({ sketch }) => sketch(null),
  };
}

export const DARKNESS_SHAPES = ["brush", "box", "polygon"] as const;

export function darknessTool(
  shape: (typeof DARKNESS_SHAPES)[number],
  reveal: boolean,
  radius: number,
  done: Done<Stroke>,
): Tool {
  const tint = reveal ? "#f6d590" : "#3b4680";
  const area = (ring: Point[]): unknown => done({ shape: "area", reveal, rings: [ring.map(tidy)] });
  if (shape === "brush") return brushTool(radius, tint, (points) => done({ shape, reveal, radius, points }));
  return shape === "box"
    ? boxTool(tint, (box) => area(cornersOf(box)))
    : lineTool({ tint, closed: true, least: 3 }, area);
}

/** Something on the map that can be picked. */
export interface Handle {
  kind: "token" | "marker" | "trap" | "light";
  id: string;
  at: Point;
  radius: number;
  /** Its width in cells for snapping; 0 never snaps, and null cannot be moved. */
  cells: number | null;
}

/** Topmost last. */
export function handlesOf({ tokens, markers, traps }: Pieces<MasterToken>, cell: number, trapsMove: boolean): Handle[] {
  return [
    ...traps.map(({ id, at }): Handle => ({ kind: "trap", id, at, radius: 0.45 * cell, cells: trapsMove ? 1 : null })),
    ...tokens.map(({ id, at, size, cells }): Handle => ({ kind: "token", id, at, radius: 0.55 * size * cell, cells })),
    ...markers.map(({ id, at }): Handle => ({ kind: "marker", id, at, radius: 0.6 * cell, cells: 0 })),
  ];
}

export function doorAt({ doors }: Plan, { at, pixel }: Hand): Plan["doors"][number] | undefined {
  return doors.find(({ from, to }) => distanceToSegment(at, [from, to]) < REACH_PIXELS * pixel);
}

interface Picking {
  grid: Grid;
  handles(): Handle[];
  select(id: string | null): void;
  drop(handle: Handle, at: Point): unknown;
  /** A press on no handle. True if it did something. */
  otherwise(hand: Hand): boolean;
}

export function pickTool({ grid, handles, select, drop, otherwise }: Picking): Tool {
  return {
    press(hand) {
      const { at, pixel, sketch } = hand;
      const handle = handles()
        .filter((one) => distance(one.at, at) < Math.max(one.radius, REACH_PIXELS * pixel))
        .at(-1);
      select(handle?.id ?? null);
      if (!handle) return otherwise(hand) ? undefined : "pan";
      const { id, cells } = handle;
      if (cells !== null) sketch({ kind: "carry", id, cells, grip: at, from: handle.at, at: handle.at });
    },
    move({ at, draft, sketch }) {
      if (draft?.kind !== "carry") return;
      sketch({ ...draft, at: tidy([draft.from[0] + at[0] - draft.grip[0], draft.from[1] + at[1] - draft.grip[1]]) });
    },
    release({ draft, free, pixel, sketch, commit }) {
      if (draft?.kind !== "carry") return;
      const handle = handles().find(({ id }) => id === draft.id);
      if (!handle || distance(draft.from, draft.at) < 4 * pixel) return sketch(null);
      const at = snapped({ at: draft.at, free }, grid, draft.cells);
      sketch({ ...draft, at });
      commit(drop(handle, at));
    },
  };
}
