/** The stage around a theme, and RCSS's blank slate inside it. */
export const BASE_CSS = `
@layer reset, hints, underlay;
@layer reset {
  :host { --dialog-dp: max(0.7px, min(100cqw / 1280, 100cqh / 720)); }
  .r2d-body, .r2d-body * { all: unset; }
  .r2d-body *:not(br) { border: 0 solid #000; }
  .r2d-body { display: block; position: absolute; inset: 0; font: 12px/1.2 var(--dialog-font, sans-serif); color: #fff; --r2d-rem: 12px; }
  .r2d-body br { all: revert; }
  .r2d-body img { overflow: clip; }
  .r2d-body [data-dialog-role="text"] { white-space: pre-line; }
  .r2d-body button:enabled, .r2d-body [data-dialog-role="choice"] { cursor: pointer; pointer-events: auto; }
  .r2d-body .overflowing { display: block; max-height: 60cqh; overflow-y: auto; }
  .r2d-body .hidden { visibility: hidden; }
  :focus-visible { outline: 2px solid var(--dialog-name, #e2b25a); outline-offset: 1px; }
}
.r2d-stage { position: absolute; inset: 0; container-type: size; contain: strict; pointer-events: none; touch-action: manipulation; outline: 0; }
.r2d-stage.r2d-listening { pointer-events: auto; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; }
.r2d-layer, .r2d-backdrop, .r2d-veil { position: absolute; inset: 0; }
.r2d-layer { isolation: isolate; }
.r2d-theme { contain: paint; }
.r2d-backdrop { width: 100%; height: 100%; object-fit: cover; }
.r2d-figure { position: absolute; left: var(--x); translate: -50%; transition: left 0.4s, filter 0.3s; }
.r2d-figure.active-speaker { z-index: 1; }
.r2d-figure.inactive-speaker { filter: brightness(0.62) saturate(0.8); }
@container (orientation: portrait) {
  .r2d-figure { left: clamp(20%, 1.5 * var(--x) - 25%, 80%); translate: -50% -14cqh; mask-image: linear-gradient(#000 80%, #0000); }
}
.r2d-veil { opacity: 0; }
.r2d-bars { border: 0 solid #000; }
.r2d-title, .r2d-bubble, .r2d-backlog, .r2d-inspector {
  position: absolute; box-sizing: border-box; font: max(15px, min(1.8cqw, 3.2cqh)) / 1.4 var(--dialog-font, sans-serif);
  --accent: var(--dialog-name, #e2b25a); --rule: color-mix(in srgb, var(--accent) 38%, transparent);
  color: #f3ecdc; background: #0d0f14f0;
}
.r2d-title { top: 1.2em; left: 0; padding: 0.3em 1.2em; border-right: 2px solid var(--dialog-name, #e2b25a); letter-spacing: 0.08em; }
.r2d-title:empty { display: none; }
.r2d-bubble { translate: -50% -100%; width: max-content; max-width: min(16em, 80cqw); padding: 0.3em 0.7em; border-radius: 0.6em; border: 1px solid #e2b25a80; }
.r2d-unseen { visibility: hidden !important; }
.r2d-bold { font-weight: 700 !important; }
.r2d-italic { font-style: var(--dialog-emphasis, italic) !important; }
.r2d-live { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.r2d-backlog { inset: 0; display: flex; flex-direction: column; padding: 1em max(1em, 50cqw - 20em); color: var(--dialog-text, #f3ecdc); background: color-mix(in srgb, var(--dialog-bg, #0d0f14) 90%, transparent); backdrop-filter: blur(0.4em); pointer-events: auto; }
.r2d-backlog header { display: flex; justify-content: space-between; align-items: center; padding-bottom: 0.6em; border-bottom: 1px solid var(--rule); }
.r2d-backlog h2 { margin: 0; font-size: 1.2em; font-weight: 400; letter-spacing: 0.1em; }
.r2d-backlog button, .r2d-inspector button { font: inherit; color: inherit; background: none; border: 1px solid var(--rule); border-radius: 0.3em; padding: 0.3em 0.9em; cursor: pointer; }
.r2d-backlog button { min-height: 44px; }
.r2d-lines { flex: 1; padding: 0 0.8em; outline: 0; overflow-y: auto; scrollbar-width: thin; scrollbar-color: var(--rule) transparent; user-select: text; white-space: pre-line; }
.r2d-lines:focus-visible { box-shadow: 0 2px var(--accent); }
.r2d-lines p { display: grid; grid-template-columns: 6.5em 1fr; gap: 0.2em 1.3em; align-items: baseline; margin: 0.9em 0; overflow-wrap: anywhere; }
.r2d-lines b { text-align: end; color: var(--accent); font-size: 0.75em; letter-spacing: 0.1em; text-transform: uppercase; }
@container (max-width: 560px) {
  .r2d-lines p { display: block; }
  .r2d-lines b { display: block; text-align: start; }
}
.r2d-inspector { top: 8px; right: 8px; width: min(400px, 100cqw - 16px); max-height: 62cqh; display: flex; flex-direction: column; padding: 10px; background: #0d0f14; font: 12px/1.4 ui-monospace, monospace; border: 1px solid var(--rule); border-radius: 6px; pointer-events: auto; user-select: text; }
.r2d-inspector button { margin: 0 4px 6px 0; padding: 0 0.6em; min-height: 26px; }
.r2d-inspector [aria-pressed="true"] { color: #0d0f14; background: #e2b25a; }
.r2d-facts { overflow-y: auto; scrollbar-width: thin; }
.r2d-facts dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 12px; margin: 0; }
.r2d-facts dt { color: #e2b25a; }
.r2d-facts dd { margin: 0; overflow-wrap: anywhere; white-space: pre-line; }
@media (prefers-reduced-motion: reduce) {
  *, ::before, ::after { animation: none !important; transition: none !important; }
}
`;
