import { same } from "./same.ts";
import { type History, type Layer, NO_PARTY } from "./show.ts";

const UNDO_STEPS = 100;

export const NO_HISTORY: History = { undo: [], redo: [] };

/** A card's layer, with its steps back and forward. */
export interface Timeline extends History {
  layer: Layer;
}

export function afterEdit({ layer, undo }: Timeline, edited: Layer): Timeline {
  return { layer: edited, undo: [...undo.slice(1 - UNDO_STEPS), layer], redo: [] };
}

export function afterUndo({ layer, undo, redo }: Timeline): Timeline {
  return { layer: undo.at(-1) ?? layer, undo: undo.slice(0, -1), redo: [...redo, layer] };
}

export function afterRedo({ layer, undo, redo }: Timeline): Timeline {
  return { layer: redo.at(-1) ?? layer, undo: [...undo, layer], redo: redo.slice(0, -1) };
}

/** Players leave the map with the card, and no step back or forward may bring them again. */
export function withoutParty(timeline: Timeline): Timeline {
  const layer = { ...timeline.layer, party: NO_PARTY };
  const emptied = (steps: Layer[]): Layer[] =>
    steps
      .map((step) => ({ ...step, party: NO_PARTY }))
      .filter((step, index, all) => !same(step, all[index + 1] ?? layer));
  return { layer, undo: emptied(timeline.undo), redo: emptied(timeline.redo) };
}
