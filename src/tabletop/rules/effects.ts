import { isNearLine, type Point } from "../campaign/geometry.ts";
import { isGlimpsed } from "./darkness.ts";
import type { Cast, ShowEvent } from "./events.ts";
import type { Patch } from "./save.ts";
import type { Place } from "./show.ts";

/** A dab's soft rim reaches past its radius, so that what looks solid is as wide as the brush. */
export const DAB_SPILL = 1.3;
/** A dab fades towards its rim, so the eraser need not take those that it barely touches. */
const SOLID_SHARE = 0.7;
/** In radii: how far from its target a spell can be made out. */
const SPELL_GLARE = 2;

const TRACE_OF: Partial<Record<Cast["kind"], Patch["kind"]>> = { freeze: "ice", darkness: "gloom" };

/** A patch that loses no dab stays the same object. */
function keepDabs(effects: Patch[], keep: (dab: Point, patch: Patch) => boolean): Patch[] {
  return effects.flatMap((patch) => {
    const points = patch.points.filter((dab) => keep(dab, patch));
    if (points.length === patch.points.length) return [patch];
    return points.length > 0 ? [{ ...patch, points }] : [];
  });
}

export function erase(effects: Patch[], line: Point[], reach: number): Patch[] {
  return keepDabs(effects, (dab, { radius }) => !isNearLine(dab, line, reach + radius * SOLID_SHARE));
}

/** The trace is recorded at once, so that a save made while the spell plays holds it. */
export function castSpell(cast: Cast): ShowEvent[] {
  const kind = TRACE_OF[cast.kind];
  if (!kind) return [{ type: "cast", cast }];
  const patch = { kind, radius: cast.radius, points: [cast.at] };
  return [
    { type: "cast", cast },
    { type: "edited", edits: [{ type: "paint", patch }] },
  ];
}

export function effectsSeen(place: Place): Patch[] {
  return keepDabs(place.layer.effects, (dab, { radius }) => isGlimpsed(place, dab, radius * DAB_SPILL));
}

export function isCastSeen(place: Place, { at, radius }: Cast): boolean {
  return isGlimpsed(place, at, radius * SPELL_GLARE);
}
