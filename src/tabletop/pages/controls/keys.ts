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
