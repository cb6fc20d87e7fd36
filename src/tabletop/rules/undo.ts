import { same } from "./same.ts";
import { type History, type Layer, NO_PARTY, type Step, type TableState } from "./show.ts";

const UNDO_STEPS = 100;

export const NO_HISTORY: History = { undo: [], redo: [] };

/** A card's layer and the fight on it, with the steps back and forward. */
export interface Timeline extends History, Pick<TableState, "initiative"> {
  layer: Layer;
}

/** The step that takes this one back. */
function reverseOf({ layer, initiative }: Timeline, step: Step): Step {
  return "layer" in step ? { layer } : { initiative };
}

export function afterEdit(timeline: Timeline, step: Step): Timeline {
  const undo = [...timeline.undo.slice(1 - UNDO_STEPS), reverseOf(timeline, step)];
  return { ...timeline, ...step, undo, redo: [] };
}

export function afterUndo(timeline: Timeline): Timeline {
  const { undo, redo } = timeline;
  const step = undo.at(-1);
  return step
    ? { ...timeline, ...step, undo: undo.slice(0, -1), redo: [...redo, reverseOf(timeline, step)] }
    : timeline;
}

export function afterRedo(timeline: Timeline): Timeline {
  const { undo, redo } = timeline;
  const step = redo.at(-1);
  return step
    ? { ...timeline, ...step, undo: [...undo, reverseOf(timeline, step)], redo: redo.slice(0, -1) }
    : timeline;
}

/** The players and the fight leave with the card, and no step back or forward may bring them again. */
export function afterLeaving(timeline: Timeline): Timeline {
  const layer = { ...timeline.layer, party: NO_PARTY };
  const emptied = (steps: Step[]): Step[] =>
    steps
      .flatMap((step) => ("layer" in step ? [{ ...step.layer, party: NO_PARTY }] : []))
      .filter((step, index, all) => !same(step, all[index + 1] ?? layer))
      .map((step) => ({ layer: step }));
  return { layer, initiative: null, undo: emptied(timeline.undo), redo: emptied(timeline.redo) };
}
