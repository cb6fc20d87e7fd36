import type { Scene } from "../campaign/campaign.ts";
import { byId } from "../campaign/cards.ts";
import { erase } from "./effects.ts";
import type { Edit } from "./events.ts";
import { mapValues, without } from "./keyed.ts";
import { pileOf, withOneMore } from "./pile.ts";
import { same } from "./same.ts";
import type { Layer } from "./show.ts";

type EditOf<Type extends Edit["type"]> = Extract<Edit, { type: Type }>;

/** Keeps only what differs from the scene, so that a thing put back is a thing untouched. */
function withDifference<Change extends Record<string, unknown>>(
  changes: Record<string, Change>,
  id: string,
  change: Change,
  original: Record<string, unknown>,
): Record<string, Change> {
  const merged = { ...changes[id], ...change };
  for (const [key, value] of Object.entries(merged)) {
    if (value === undefined || same(value, original[key])) Reflect.deleteProperty(merged, key);
  }
  return Object.keys(merged).length > 0 ? { ...changes, [id]: merged } : without(changes, id);
}

function withValue<Value>(
  values: Record<string, Value>,
  id: string,
  value: Value,
  original?: Value,
): Record<string, Value> {
  return value === original ? without(values, id) : { ...values, [id]: value };
}

function changeOwn<Item extends { id: string }>(
  items: Item[],
  id: string,
  change: Partial<Item> & { removed?: true },
): Item[] {
  const { removed } = change;
  return items.flatMap((item) => (item.id !== id ? [item] : removed ? [] : [{ ...item, ...change }]));
}

function changeToken(layer: Layer, scene: Scene, { id, change }: EditOf<"token">): Layer {
  const placed = byId(scene.tokens, id);
  // On a path, standing at the start by hand is not the same as being wherever the walk has got to.
  const original = { hidden: placed?.hidden, at: placed?.path ? null : placed?.at };
  if (placed) return { ...layer, tokens: withDifference(layer.tokens, id, change, original) };
  if (byId(layer.summoned, id)) return { ...layer, summoned: changeOwn(layer.summoned, id, change) };
  const at = mapValues(layer.party.at, (point, player) => (player === id ? (change.at ?? point) : point));
  return { ...layer, party: { ...layer.party, at } };
}

export function applyEdit(layer: Layer, scene: Scene, edit: Edit): Layer {
  switch (edit.type) {
    case "stroke":
      return { ...layer, strokes: withOneMore(layer.strokes, edit.stroke) };
    case "paint":
      return { ...layer, effects: withOneMore(layer.effects, edit.patch) };
    case "erase":
      return { ...layer, effects: erase(layer.effects, edit.points, edit.radius) };
    case "clear-effects":
      return { ...layer, effects: pileOf([]) };
    case "token":
      return changeToken(layer, scene, edit);
    case "return-to-path":
      return { ...layer, tokens: withDifference(layer.tokens, edit.id, { at: undefined }, {}) };
    case "summon":
      return { ...layer, summoned: [...layer.summoned, edit.token] };
    case "party":
      return { ...layer, party: { shown: edit.shown, at: edit.at } };
    case "pin":
      return { ...layer, pins: [...layer.pins, edit.marker] };
    case "marker": {
      const original = byId(scene.markers, edit.id);
      return original
        ? { ...layer, markers: withDifference(layer.markers, edit.id, edit.change, original) }
        : { ...layer, pins: changeOwn(layer.pins, edit.id, edit.change) };
    }
    case "trap":
      return { ...layer, traps: withValue(layer.traps, edit.id, edit.state, byId(scene.traps, edit.id)?.state) };
    case "door":
      return { ...layer, doors: withValue(layer.doors, edit.id, edit.open, byId(scene.doors, edit.id)?.open) };
  }
}
