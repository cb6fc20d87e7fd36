import { isNearLine, type Point } from "../campaign/geometry.ts";
import { isGlimpsed } from "./darkness.ts";
import type { Cast, ShowEvent } from "./events.ts";
import { listOf, type Pile, pileOf } from "./pile.ts";
import { same } from "./same.ts";
import type { Patch } from "./save.ts";
import type { CardState } from "./show.ts";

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

/** Rubbing where nothing lies changes nothing, and so makes no step of undo. */
export function erase(effects: Pile<Patch>, line: Point[], reach: number): Pile<Patch> {
  const before = listOf(effects);
  const left = keepDabs(before, (dab, { radius }) => !isNearLine(dab, line, reach + radius * SOLID_SHARE));
  return same(left, before) ? effects : pileOf(left);
}

/** The trace is recorded at once, so that a save made while the spell plays holds it. */
export function castSpell(cardState: CardState, spell: Omit<Cast, "seen">): ShowEvent[] {
  const { at, radius } = spell;
  const cast: ShowEvent = { type: "cast", cast: { ...spell, seen: isGlimpsed(cardState, at, radius * SPELL_GLARE) } };
  const kind = TRACE_OF[spell.kind];
  if (!kind) return [cast];
  return [cast, { type: "edited", edits: [{ type: "paint", patch: { kind, radius, points: [at] } }] }];
}

export function effectsSeen(cardState: CardState): Patch[] {
  return keepDabs(listOf(cardState.layer.effects), (dab, { radius }) => isGlimpsed(cardState, dab, radius * DAB_SPILL));
}
