import { memo } from "../../live/memo.ts";
import type { Scene, Stroke } from "../campaign/campaign.ts";
import { type Box, boxAround, clamp, isInside, isNearLine, type Point } from "../campaign/geometry.ts";
import { listOf } from "./pile.ts";
import type { CardState, Layer } from "./show.ts";

export type IsCovered = (point: Point) => boolean;

type Bounded = Box & { stroke: Stroke };

const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const PROBES = { perCell: 4, least: 24, most: 300 };

const bounds = new WeakMap<Stroke, Bounded>();

function boxOf(stroke: Stroke): Box {
  if (stroke.shape === "all") return EVERYWHERE;
  return stroke.shape === "brush" ? boxAround(stroke.points, stroke.radius) : boxAround(stroke.rings.flat(), 0);
}

function measure(stroke: Stroke): Bounded {
  const { left, top, right, bottom } = boxOf(stroke);
  // A spread would give each of these its own shape in V8, and slow every scan of them.
  const bounded = { left, top, right, bottom, stroke };
  bounds.set(stroke, bounded);
  return bounded;
}

/** The show's strokes come after the scene's own. */
const laid = memo((layer: Layer, scene: Scene) =>
  scene.strokes.concat(listOf(layer.strokes)).map((one) => bounds.get(one) ?? measure(one)),
);

function strokesOn({ scene, layer }: CardState): Bounded[] {
  return laid(layer, scene);
}

function touches({ stroke, left, top, right, bottom }: Bounded, point: Point): boolean {
  if (point[0] < left || point[0] > right || point[1] < top || point[1] > bottom) return false;
  if (stroke.shape === "brush") return isNearLine(point, stroke.points, stroke.radius);
  return stroke.shape === "all" || isInside(point, stroke.rings);
}

/** The last stroke over a point decides it. */
function coveredBy(strokes: Bounded[], { dark }: Scene): IsCovered {
  return (point) => {
    const last = strokes.findLast((stroke) => touches(stroke, point));
    return last ? !last.stroke.reveal : dark;
  };
}

export function coverage(cardState: CardState): IsCovered {
  return coveredBy(strokesOn(cardState), cardState.scene);
}

/** Spread over a disc as a sunflower's seeds are, so that no straight corridor can lie between their rows. */
function probesOver([x, y]: Point, radius: number, cell: number): Point[] {
  const count = Math.round(clamp(PROBES.perCell * Math.PI * (radius / cell) ** 2, PROBES.least, PROBES.most));
  return Array.from({ length: count }, (_, index) => {
    const [away, angle] = [radius * Math.sqrt((index + 1) / count), index * GOLDEN_ANGLE];
    return [x + away * Math.cos(angle), y + away * Math.sin(angle)];
  });
}

/** Whether the players see some of a disc, or of its part within `outline`. A mere sliver may be missed, and stays secret. */
export function isGlimpsed(cardState: CardState, at: Point, radius: number, outline?: Point[]): boolean {
  const { scene } = cardState;
  const strokes = strokesOn(cardState);
  if (!coveredBy(strokes, scene)(at)) return true;
  const disc = boxAround([at], radius);
  const near = strokes.filter(
    ({ left, top, right, bottom }) =>
      left <= disc.right && right >= disc.left && top <= disc.bottom && bottom >= disc.top,
  );
  const isCovered = coveredBy(near, scene);
  return probesOver(at, radius, scene.grid.cell).some(
    (probe) => !isCovered(probe) && (!outline || isInside(probe, [outline])),
  );
}
