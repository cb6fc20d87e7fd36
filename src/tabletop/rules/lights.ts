import type { Scene } from "../campaign/campaign.ts";
import type { Point } from "../campaign/geometry.ts";
import { isGlimpsed } from "./darkness.ts";
import type { CardState, Layer } from "./show.ts";
import { obstacles, sightFrom } from "./sight.ts";

/** A light, with the outline of all that it falls on. */
export type Glow = Omit<Scene["lights"][number], "id"> & { outline: Point[] };

/** Tracing is slow, and in a show only a door can change its outcome. */
const traced = new WeakMap<Scene, { opened: Layer["doors"]; lights: Glow[] }>();

export function lightsOf(scene: Scene, opened: Layer["doors"]): Glow[] {
  const known = traced.get(scene);
  if (known?.opened === opened) return known.lights;
  const walls = obstacles(scene, opened);
  const lights = (scene.lit ? scene.lights : []).map(({ at, range, color, power }) => ({
    at,
    range,
    color,
    power,
    outline: sightFrom(at, range, walls),
  }));
  traced.set(scene, { opened, lights });
  return lights;
}

/** Those that fall on something revealed, as a torch round the corner does. */
export function lightsSeen(cardState: CardState): Glow[] {
  return lightsOf(cardState.scene, cardState.layer.doors).filter(({ at, range, outline }) =>
    isGlimpsed(cardState, at, range, outline),
  );
}
