import type { Placed, Scene } from "../campaign/campaign.ts";
import { byId } from "../campaign/cards.ts";
import { lengthOf, type Point, pointAlong, simplify, tidy } from "../campaign/geometry.ts";
import type { IsCovered } from "./darkness.ts";
import { mapValues } from "./keyed.ts";
import type { Walk } from "./show.ts";

/** A window is told this much of a walk ahead, and is told again before it runs out. */
const AHEAD_MS = 8000;
const RENEW_MS = 6000;
const LOOKS_PER_CELL = 8;

export interface TokenRoute {
  points: Point[];
  length: number;
  loop: boolean;
  /** Map units a millisecond. */
  speed: number;
}

/** The next part of a walk, which a window plays by the server's clock. */
export interface Stretch {
  points: Point[];
  since: number;
  speed: number;
}

export function routeOf({ grid }: Scene, token: Placed | undefined): TokenRoute | null {
  if (!token?.path) return null;
  const { loop, speed } = token.path;
  const points = [token.at, ...token.path.points, ...(loop ? [token.at] : [])];
  const length = lengthOf(points);
  return length > 0 ? { points, length, loop, speed: (speed * grid.cell) / 1000 } : null;
}

export function travelledBy({ length, loop, speed }: TokenRoute, { travelled, since }: Walk, now: number): number {
  const total = travelled + (since === null ? 0 : Math.max(0, now - since) * speed);
  return loop ? total % length : Math.min(total, length);
}

export function pointOn(route: TokenRoute, walk: Walk, now: number): Point {
  return tidy(pointAlong(route.points, travelledBy(route, walk, now)));
}

export function isGoing(route: TokenRoute, walk: Walk, now: number): boolean {
  return walk.since !== null && travelledBy(route, walk, now) < route.length;
}

export function pauseWalks(
  scene: Scene,
  walks: Record<string, Walk>,
  now: number,
  which: (id: string) => boolean = () => true,
): Record<string, Walk> {
  if (!Object.entries(walks).some(([id, { since }]) => since !== null && which(id))) return walks;
  return mapValues(walks, (walk, id) => {
    const route = routeOf(scene, byId(scene.tokens, id));
    return route && which(id) ? { travelled: travelledBy(route, walk, now), since: null } : walk;
  });
}

/** The walk ahead, cut where it enters or leaves the darkness, and the time at which to look again. */
export function lookAhead(
  { route, walk, cell }: { route: TokenRoute; walk: Walk; cell: number },
  now: number,
  isCovered: IsCovered,
): { stretch: Stretch; until: number } {
  const stepMs = Math.max(20, Math.round(cell / LOOKS_PER_CELL / route.speed));
  const start = pointOn(route, walk, now);
  const startsCovered = isCovered(start);
  const points = [start];
  let until = now + RENEW_MS;
  for (let time = now + stepMs; time <= now + AHEAD_MS; time += stepMs) {
    const point = pointOn(route, walk, time);
    const crosses = isCovered(point) !== startsCovered;
    if (!crosses) points.push(point);
    if (!crosses && isGoing(route, walk, time)) continue;
    until = Math.min(until, time);
    break;
  }
  return { stretch: { points: simplify(points, cell / 200), since: now, speed: route.speed }, until };
}
