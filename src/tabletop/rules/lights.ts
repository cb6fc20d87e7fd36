import type { Scene } from "../campaign/campaign.ts";
import { boxAround, distanceToSegment, type Point, type Segment } from "../campaign/geometry.ts";
import { isGlimpsed } from "./darkness.ts";
import type { CardState, Layer } from "./show.ts";
import { obstacles, sightFrom } from "./sight.ts";

/** A light, with the outline of all that it falls on. */
export type Glow = Omit<Scene["lights"][number], "id"> & { outline: Point[] };

type Light = Scene["lights"][number];

/** Tracing is slow, and in a show only a door can change its outcome. */
const traced = new WeakMap<Scene, { opened: Layer["doors"]; lights: Glow[] }>();

/** Takes over what another thread has traced with no door touched. It is parsed when the scene is first shown. */
export function adoptLights(scene: Scene, json: string): void {
  traced.set(scene, {
    opened: {},
    get lights() {
      return JSON.parse(json);
    },
  });
}

/** Halves the lights again and again, and gives each half only the walls in the box round it. */
function trace(lights: Light[], walls: Segment[], glows: Map<Light, Glow>): void {
  const [first] = lights;
  if (!first) return;
  const reach = Math.max(...lights.map(({ range }) => range));
  const { left, top, right, bottom } = boxAround(
    lights.map(({ at }) => at),
    reach,
  );
  const near = walls.filter(
    ({ 0: a, 1: b }) =>
      (a[0] >= left || b[0] >= left) &&
      (a[0] <= right || b[0] <= right) &&
      (a[1] >= top || b[1] >= top) &&
      (a[1] <= bottom || b[1] <= bottom),
  );
  if (lights.length === 1) {
    const { at, range, color, power } = first;
    glows.set(first, { at, range, color, power, outline: sightFrom(at, range, near) });
    return;
  }
  const axis = right - left > bottom - top ? 0 : 1;
  const sorted = lights.toSorted((a, b) => a.at[axis] - b.at[axis]);
  trace(sorted.slice(0, lights.length >> 1), near, glows);
  trace(sorted.slice(lights.length >> 1), near, glows);
}

export function lightsOf(scene: Scene, opened: Layer["doors"]): Glow[] {
  const known = traced.get(scene);
  if (known?.opened === opened) return known.lights;
  const all = scene.lit ? scene.lights : [];
  const moved = known ? scene.doors.filter(({ id, open }) => (opened[id] ?? open) !== (known.opened[id] ?? open)) : [];
  const stale = all.filter(
    ({ at, range }) => !known || moved.some(({ from, to }) => distanceToSegment(at, [from, to]) < range),
  );
  const glows = new Map<Light, Glow>();
  trace(stale, obstacles(scene, opened), glows);
  const before = known?.lights ?? [];
  const lights = all.flatMap((light, index) => glows.get(light) ?? before[index] ?? []);
  traced.set(scene, { opened, lights });
  return lights;
}

/** Those that fall on something revealed, as a torch round the corner does. */
export function lightsSeen(cardState: CardState): Glow[] {
  return lightsOf(cardState.scene, cardState.layer.doors).filter(({ at, range, outline }) =>
    isGlimpsed(cardState, at, range, outline),
  );
}
