import type { Manuscript } from "../../case/manuscript.ts";
import type { EditableDraft } from "./editable-draft.ts";

/** An item of a list in the case. */
export interface ListItem {
  /** What tells each item of the list from the others, such as its id. */
  keys(manuscript: Manuscript): string[];
  index: number;
}

/** Where an item stands after one change to its list, or -1 if it was deleted. */
function indexAfter(before: string[], after: string[], index: number): number {
  const [key, inItsPlace] = [before[index], after[index]];
  const gained = (one: string | undefined): number =>
    after.filter((other) => other === one).length - before.filter((other) => other === one).length;
  const isRenamed = gained(key) < 0 && gained(inItsPlace) > 0;
  if (before.length === after.length && (inItsPlace === key || isRenamed)) return index;
  const shifted = index + after.length - before.length;
  if (before.slice(0, index + 1).every((other, at) => other === after[at])) return index;
  if (before.slice(index).every((other, at) => other === after[shifted + at])) return shifted;
  return key === undefined || gained(key) < 0 ? -1 : after.indexOf(key);
}

/** Follows an item through every edit, undo and merge. The returned function stops, and gives its index or -1. */
export function follow(draft: EditableDraft, item: ListItem): () => number {
  let last = { keys: item.keys(draft.manuscript), index: item.index };
  // Undo and redo return to these very objects, and so bring back an item that was deleted.
  const seen = new WeakMap([[draft.state.document, last]]);
  const stop = draft.subscribe(() => {
    const { manuscript, state } = draft;
    if (!manuscript.readable) return;
    const keys = item.keys(manuscript);
    last = seen.get(state.document) ?? { keys, index: last.index < 0 ? -1 : indexAfter(last.keys, keys, last.index) };
    seen.set(state.document, last);
  });
  return () => {
    stop();
    return last.index;
  };
}
