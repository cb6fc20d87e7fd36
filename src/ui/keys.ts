import { useEffect, useEffectEvent } from "react";

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : document.body;
  const presses = ["Space", "Enter"].includes(event.code) && target.closest("button, a, summary, input");
  const types = target.closest("textarea, select, [contenteditable], input:not([type=checkbox])");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return Boolean(
    presses || types || modified || event.repeat || event.defaultPrevented || document.querySelector("dialog[open]"),
  );
}

export function useKeyDown(onKey: (event: KeyboardEvent) => void): void {
  const press = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Keys go by their place (`KeyN`), so they work in a Russian layout too. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useKeyDown((event) => {
    const action = actions[event.code];
    if (!action || isMeantForSomethingElse(event)) return;
    event.preventDefault();
    action();
  });
}

/** For `useKeys`: the digits from 1 on, on the top row and the keypad, one for each item. */
export function digitKeys<Item>(items: Item[], act: (item: Item, at: number) => void): Record<string, () => void> {
  return Object.fromEntries(
    items.flatMap((item, at) => ["Digit", "Numpad"].map((row) => [row + (at + 1), () => act(item, at)])),
  );
}

interface Chords {
  travel(direction: "undo" | "redo"): unknown;
  save(): unknown;
  /** Whether undo reaches into text fields too, as it must where each letter typed is an edit. */
  overTyping: boolean;
}

/** Ctrl or Cmd with Z, Y and S. A field marked `data-own-undo` keeps the browser's undo. */
export function useChords({ travel, save, overTyping }: Chords): void {
  useKeyDown((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    // By the letter where the layout has Latin ones, since Z and Y move about, and otherwise by the place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const ownUndo = overTyping ? "[data-own-undo], [type=search]" : "input:not([type=checkbox], [type=range])";
    if (letter === "S") save();
    else if (!["Z", "Y"].includes(letter) || (event.target instanceof Element && event.target.closest(ownUndo))) return;
    else travel(letter === "Y" || event.shiftKey ? "redo" : "undo");
    event.preventDefault();
  });
}
