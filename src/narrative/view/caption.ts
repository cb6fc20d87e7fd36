import type { Choice } from "../runtime/dialog/line.ts";
import { element } from "./dom.ts";

/** False in browsers from before 2023, where no theme can be drawn. */
export function canDrawThemes(): boolean {
  return "adoptedStyleSheets" in document && CSS.supports("(width: 1cqw) and selector(:has(a))");
}

/** Shows the line and its menu as plain text. These are set on the element, since there may be no way to add a sheet. */
export function dressAsCaption(stage: HTMLElement): void {
  stage.style.cssText = `position: absolute; inset: auto 4% 4%; white-space: pre-line;
    font: max(17px, 3.6vmin) / 1.4 var(--dialog-font, serif); color: #f3ecdc; background: #0d0f14;`;
  for (const row of stage.querySelectorAll("div")) row.style.margin = "0.5em 1em";
}

/** Turns the written menu into options that a finger can press. */
export function drawCaptionMenu(menu: HTMLElement, options: Choice[]): void {
  const labels = options.map(({ index, text }) => `${index + 1}: ${text}`);
  if (menu.textContent === labels.join("")) return;
  menu.replaceChildren(
    ...labels.map((label) => {
      const option = element("button", "", label);
      option.style.cssText = `display: block; width: 100%; min-height: 44px; margin-top: 4px; text-align: start;
        font: inherit; color: inherit; background: none; border: 1px solid #e2b25a;`;
      return option;
    }),
  );
}
