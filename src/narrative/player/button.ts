import { element } from "../view/dom.ts";

export function button(text: string, onclick: () => void, className = ""): HTMLButtonElement {
  return Object.assign(element("button", className, text), { type: "button", onclick });
}

const STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
]);

/** A column of buttons, which the arrows walk as they do a story's options. */
export function rail(tag: "div" | "nav", buttons: HTMLElement[]): HTMLElement {
  const column = element(tag, "rail", ...buttons);
  column.onkeydown = (event) => {
    const step = STEPS.get(event.code);
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.findIndex((node) => node.matches(":focus")) + step) % buttons.length)?.focus();
  };
  return column;
}
