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
