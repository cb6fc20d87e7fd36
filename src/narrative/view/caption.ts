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
