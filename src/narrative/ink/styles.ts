/** In the layer of the default theme, so that every rule of a story's own theme outranks these. */
export const INK_CSS = `@layer underlay {
.r2d-body .ink[data-dialog-role="root"] [data-dialog-role="box"] { font-style: normal; --dialog-emphasis: italic; }
.ink.end [data-dialog-role="text"], .ink .end[data-dialog-role="choice"] { text-align: center; justify-content: center; font-weight: 700; }
.r2d-body .ink .unclickable[data-dialog-role="choice"] { border-style: dashed; cursor: not-allowed; }
.unclickable > r2d-phrase, .unclickable [data-dialog-role="choice-text"] { opacity: 0.6; }
.r2d-figure { max-width: 100%; object-fit: contain; }
.unclickable .number { visibility: hidden; }
.r2d-underline, .r2d-link { text-decoration: underline; }
.r2d-struck { text-decoration: line-through; }
.r2d-small, .r2d-raised, .r2d-lowered { font-size: 0.8em; }
.r2d-big { font-size: 1.2em; }
.r2d-raised { vertical-align: super; line-height: 0; }
.r2d-lowered { vertical-align: sub; line-height: 0; }
.r2d-marked { color: var(--dialog-name, #e2b25a); }
.r2d-code { font-family: ui-monospace, monospace; }
.r2d-links { position: absolute; z-index: 3; inset: 60px 12px auto; display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; }
.r2d-links a {
  padding: 12px 1.1em; font: max(16px, min(1.7cqw, 3cqh)) / 1.3 var(--dialog-font, sans-serif); overflow-wrap: anywhere;
  color: var(--dialog-text, #f3ecdc); background: var(--dialog-bg, #0d0f14); text-decoration: underline;
  border: 1px solid var(--dialog-name, #e2b25a); border-radius: 0.3em; cursor: pointer; pointer-events: auto;
}
.r2d-links a:focus-visible { outline: 2px solid var(--dialog-name, #e2b25a); outline-offset: 2px; }
}`;
