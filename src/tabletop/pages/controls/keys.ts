import { useKeyDown, useKeys } from "../../../ui/keys.ts";
import type { Point } from "../../campaign/geometry.ts";
import { mapValues } from "../../rules/keyed.ts";

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Escape, unless a dialog or a gesture has taken it. */
export function useEscape(action: () => void): void {
  useKeyDown((event) => {
    if (event.key !== "Escape" || event.repeat || event.defaultPrevented || isDialogOpen()) return;
    // Or the same press would close the dialog that it opens.
    event.preventDefault();
    action();
  });
}

interface Chords {
  travel(direction: "undo" | "redo"): unknown;
  save(): unknown;
  /** Whether undo reaches into text fields too, as it must where each letter typed is an edit. */
  overTyping: boolean;
}

/** Ctrl or Cmd with Z, Y and S. */
export function useChords({ travel, save, overTyping }: Chords): void {
  useKeyDown((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isDialogOpen()) return;
    // By the letter where the layout has Latin ones, since Z and Y move about, and otherwise by the place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const isTyping =
      event.target instanceof Element && event.target.closest("input:not([type=checkbox], [type=range])");
    if (letter === "S") save();
    else if (!["Z", "Y"].includes(letter) || (isTyping && !overTyping)) return;
    else travel(letter === "Y" || event.shiftKey ? "redo" : "undo");
    event.preventDefault();
  });
}

/** As steps across and down. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** With no `move` the arrows are left to the page. */
export function useArrows(move: ((step: Point) => unknown) | undefined): void {
  useKeys(move ? mapValues(ARROWS, (step) => () => move(step)) : {});
}
