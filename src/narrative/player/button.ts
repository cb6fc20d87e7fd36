import { element } from "../view/dom.ts";

export function button(text: string, onclick: () => void, className = ""): HTMLButtonElement {
  return Object.assign(element("button", className, text), { type: "button", onclick });
}
