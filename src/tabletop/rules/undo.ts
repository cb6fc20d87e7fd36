import { same } from "./same.ts";
import { type CardHistory, type Layer, NO_PARTY, type TableState, type UndoStep } from "./show.ts";

const UNDO_STEPS = 100;

export const NO_HISTORY: CardHistory = { undo: [], redo: [] };

/** A card's layer and the fight on it, with the steps back and forward. */
export interface CardTimeline extends CardHistory, Pick<TableState, "initiative"> {
  layer: Layer;
}

/** The step that takes this one back. */
function reverseOf({ layer, initiative }: CardTimeline, step: UndoStep): UndoStep {
  return "layer" in step ? { layer } : { initiative };
}

export function afterEdit(timeline: CardTimeline, step: UndoStep): CardTimeline {
  const undo = [...timeline.undo.slice(1 - UNDO_STEPS), reverseOf(timeline, step)];
  return { ...timeline, ...step, undo, redo: [] };
}

export function afterUndo(timeline: CardTimeline): CardTimeline {
  const { undo, redo } = timeline;
  const step = undo.at(-1);
  return step
    ? { ...timeline, ...step, undo: undo.slice(0, -1), redo: [...redo, reverseOf(timeline, step)] }
    : timeline;
}

export function afterRedo(timeline: CardTimeline): CardTimeline {
  const { undo, redo } = timeline;
  const step = redo.at(-1);
  return step
    ? { ...timeline, ...step, undo: [...undo, reverseOf(timeline, step)], redo: redo.slice(0, -1) }
    : timeline;
}

/** The players and the fight leave with the card, and no step back or forward may bring them again. */
export function afterLeaving(timeline: CardTimeline): CardTimeline {
  const layer = { ...timeline.layer, party: NO_PARTY };
  const emptied = (steps: UndoStep[]): UndoStep[] =>
    steps
      .flatMap((step) => ("layer" in step ? [{ ...step.layer, party: NO_PARTY }] : []))
      .filter((step, index, all) => !same(step, all[index + 1] ?? layer))
      .map((step) => ({ layer: step }));
  return { layer, initiative: null, undo: emptied(timeline.undo), redo: emptied(timeline.redo) };
}
