// The default theme is written as the view takes it, so a page that wants no other needs no RML or RCSS reader.
import type { Theme } from "./compile.ts";
import type { RmlElement, RmlNode } from "./rml.ts";

export const DEFAULT_SLOTS = 6;

function node(tag: string, attributes: Record<string, string>, ...children: RmlNode[]): RmlElement {
  return { tag, attributes, children, at: 0, contentAt: 0 };
}

function part(tag: string, name: string, ...children: RmlNode[]): RmlElement {
  return node(tag, { "data-dialog-role": name, id: `r2d-dlg-${name}` }, ...children);
}

function choice(index: number | string, number: number | string): RmlElement {
  const indexed = (name: string) => ({ "data-dialog-role": name, id: `r2d-dlg-${name}-${index}` });
  const label = [node("span", { class: "number" }, String(number)), node("span", indexed("choice-text"))];
  return node("button", indexed("choice"), ...label);
}

function body(choices: RmlElement[]): RmlElement {
  const box = ["speaker", "text", "continue-indicator"].map((name) => part("div", name));
  const buttons = ["back", "backlog", "auto", "skip"].map((name) => node("button", { "data-dialog-action": name }));
  const root = part(
    "div",
    "root",
    part("div", "portrait", part("img", "portrait-image")),
    part("div", "box", ...box),
    part("div", "choices", ...choices),
    node("div", { class: "controls" }, ...buttons),
  );
  return node("body", {}, root);
}

/** For a theme that brings only a sheet. Its one choice is the template of the rest. */
export const defaultMarkup = (): RmlElement => node("rml", {}, body([choice("{index}", "{n}")]));

export function defaultTheme(): Theme {
  const slot = (index: number): RmlElement => choice(index, index + 1);
  return {
    body: body(Array.from({ length: DEFAULT_SLOTS }, (_, index) => slot(index))),
    sheets: { rules: [DEFAULT_CSS], fonts: [], written: [] },
    choiceSlots: DEFAULT_SLOTS,
    extraSlot: (index) => node("", {}, slot(index)),
    numbered: false,
  };
}

/** For the parts of the default markup that have no role, under a sheet that knows only the roles. */
export const FITTINGS_CSS = `@layer underlay {
.number, .passive .controls { display: none !important; }
div.controls { white-space: nowrap; text-align: end; font-size: 12px; }
.controls button { display: inline-block !important; padding: 8px; background: #000c; }
}`;

const role = (name: string): string => `[data-dialog-role="${name}"]`;
/** The box is optional, and without one the text is its own panel. */
const PANEL = `:is(${role("box")}, ${role("root")}:not(:has(${role("box")})) ${role("text")})`;

/** It goes by roles alone, so that it lays out any markup. Every rule of a theme's own outranks its layer. */
export const DEFAULT_CSS = `@layer underlay {
:host {
  --dialog-font: "Lora Variable", "Iowan Old Style", "Palatino Linotype", Georgia, "Noto Serif", serif;
  --dialog-text-size: max(17px, min(2.7cqw, 4.8cqh));
  --dialog-name-size: 0.7em;
  --dialog-width: 34em;
  --dialog-height: 5.6em;
  --dialog-bg: #0d0f14;
  --dialog-text: #f3ecdc;
  --dialog-name: #e2b25a;
  --dialog-portrait-size: 6.4em;
}
:where(.r2d-body) :is(div, button, img) { display: flow-root; box-sizing: border-box; }
.r2d-body:not(.passive) { --near: 0.8; }
${role("root")} {
  --line: #e2b25a61; --glass: var(--dialog-bg); --sheen: transparent;
  --portrait: var(--dialog-portrait-size);
  position: absolute; inset: 0; padding: 0.6em min(1.2em, 3cqw) min(0.9em, 3cqw);
  display: grid; grid-template: minmax(0, 1fr) auto auto / min(100%, var(--dialog-width) / min(1, var(--dialog-fit, 1)));
  justify-content: center;
  font-family: var(--dialog-font); color: var(--dialog-text);
  font-size: calc(max(min(17px, var(--dialog-text-size)), var(--dialog-text-size) * var(--near, 1)) * var(--dialog-fit, 1));
}
@supports (color: color-mix(in srgb, red, red)) {
  ${role("root")} {
    --line: color-mix(in srgb, var(--dialog-name) 38%, transparent);
    --glass: color-mix(in srgb, var(--dialog-bg) 94%, transparent);
    --sheen: color-mix(in srgb, var(--dialog-name) 11%, transparent);
  }
}
${role("root")} :not([data-dialog-role]):has(${role("box")}, ${role("choices")}, ${role("portrait")}) { display: contents; }
${PANEL} {
  position: relative; grid-area: 2 / 1; min-height: var(--dialog-height); padding: 0.8em 1.8em 0.8em 1.1em;
  background: radial-gradient(70% 130% at 8% 0, var(--sheen), transparent), var(--glass);
  border: solid max(1px, 0.03em) var(--line); border-radius: 0.3em;
  box-shadow: 0 0.5em 2em #000a; animation: rise 0.35s ease-out;
}
${PANEL}::before {
  content: ""; position: absolute; inset: min(-1px, -0.04em) 0 auto; height: max(2px, 0.07em);
  background: linear-gradient(90deg, transparent, var(--dialog-name) 22%, transparent 90%);
}
.no-text ${PANEL}, .no-text ${role("portrait")} { display: none; }
${role("portrait")} {
  position: absolute; z-index: 1; left: 1.1em; bottom: 0.8em; grid-area: 2 / 1 / 3 / 2;
  width: var(--portrait); aspect-ratio: 4 / 5; overflow: hidden;
  background: radial-gradient(at 50% 35%, var(--line), transparent 80%), var(--dialog-bg);
  border: solid max(1px, 0.05em) var(--dialog-name); border-radius: 0.2em;
  box-shadow: 0 0 0 0.14em var(--dialog-bg), 0 0 0 0.17em var(--line), 0 0.4em 1.2em #000c;
}
${role("portrait")}:is(.slot-right, .slot-far-right) { left: auto; right: 1.1em; }
${role("portrait-image")} { width: 100%; height: 100%; object-fit: cover; object-position: top; }
@container (min-width: 561px) {
  .has-portrait:has(${role("portrait")}) ${PANEL} { padding-left: calc(var(--portrait) + 2em); }
  .has-portrait:has(${role("portrait")}):is(.slot-right, .slot-far-right) ${PANEL} { padding-left: 1.1em; padding-right: calc(var(--portrait) + 2.7em); }
  .has-portrait:is(.slot-right, .slot-far-right) ${role("continue-indicator")} { right: calc(var(--portrait) + 1.9em); }
}
${role("speaker")} {
  margin-bottom: 0.45em; color: var(--dialog-name); font-size: max(13px, var(--dialog-name-size));
  font-weight: 700; letter-spacing: 0.12em; text-transform: uppercase; overflow-wrap: anywhere;
}
${role("text")} { line-height: 1.38; overflow-wrap: anywhere; }
${role("root")}:not(.has-speaker) ${role("box")} { align-content: center; font-style: italic; --dialog-emphasis: normal; }
${role("continue-indicator")} {
  position: absolute; right: 1em; bottom: 0.95em; grid-area: 2 / 1 / 3 / 2; width: 0.32em; height: 0.32em; rotate: 45deg;
  overflow: hidden; color: transparent; background: var(--dialog-name); animation: glow 1.1s ease-in-out infinite alternate;
}
${role("choices")} {
  z-index: 2; grid-area: 1 / 1; place-self: center; display: flex; flex-direction: column; gap: 0.3em;
  width: min(100%, 22em); max-height: 100%; padding: 0.3em 0.3em 0.6em;
  overflow-y: auto; scrollbar-width: thin; scrollbar-color: var(--line) transparent;
}
.has-figures:not(.has-portrait) ${role("choices")} { align-self: end; }
${role("box")} ${role("choices")}.hidden { display: none; }
${role("choice")} {
  flex: none; display: flex; align-items: center; gap: 0.9em; min-height: 44px; padding: 0.5em 1em; overflow-wrap: anywhere;
  font-size: max(16px, 0.82em); background: var(--glass); border: solid max(1px, 0.04em) var(--line); border-radius: 0.3em;
  transition: border-color 0.15s, box-shadow 0.15s; animation: rise 0.3s ease-out;
}
${role("choice")}.focused {
  border-color: var(--dialog-name); box-shadow: inset 0.22em 0 var(--dialog-name), 0 0 1em -0.3em var(--dialog-name);
}
.number { flex: none; color: var(--dialog-name); font-size: 0.8em; font-variant-numeric: lining-nums; }
.controls { grid-area: 3 / 1; display: flex; justify-content: flex-end; gap: 4px; margin-top: 6px; }
.controls button {
  min-height: 28px; padding: 0.5em 1.1em; font-size: max(12px, 0.42em); letter-spacing: 0.1em; text-transform: uppercase;
  background: var(--glass); border-radius: 0.4em; text-align: center;
}
.controls [aria-pressed="true"] { color: var(--dialog-name); }
@media (hover) { .controls button:enabled:hover { color: var(--dialog-name); } }
.controls button:disabled { color: #8b8678; }
.passive .controls, .passive ${role("continue-indicator")} { display: none; }
@container (max-width: 560px) or (max-height: 480px) {
  /* A page's own buttons lie along the top edge. */
  .has-choices${role("root")} { padding-top: 56px; }
}
@container (max-width: 560px) {
  ${role("root")} { --portrait: calc(var(--dialog-portrait-size) * 0.7); }
  ${role("portrait")} { top: -2.5em; bottom: auto; }
  .has-portrait ${role("speaker")} { min-height: 3em; padding: 1.1em 0 0 calc(var(--dialog-portrait-size) + 1em); }
  .has-portrait:is(.slot-right, .slot-far-right) ${role("speaker")} { padding: 1.1em var(--dialog-portrait-size) 0 0; }
  .has-portrait:not(.has-speaker) ${PANEL} { padding-top: 3.6em; }
  ${role("choices")} { align-self: end; }
  .has-portrait ${role("choices")} { max-height: calc(100% - 2.6em); margin-bottom: 2.6em; }
  .controls button { flex: 1; min-height: 44px; padding: 0; letter-spacing: 0.04em; }
}
@container (min-width: 561px) and (max-height: 480px) {
  .has-choices${role("root")} { --portrait: 0px; padding-top: 0; grid-template-columns: 1fr; grid-auto-columns: 44%; }
  .has-choices ${PANEL} { max-height: calc(100cqh - 60px); overflow-y: auto; }
  .has-choices ${role("portrait")} { display: none; }
  ${role("choices")} { grid-area: 1 / 2 / 4; align-self: end; max-height: calc(100% - 56px); padding-block: 0; }
  ${role("choice")} { gap: 0.6em; padding: 0.25em 0.7em; font-size: 15px; line-height: 1.15; }
}
@keyframes rise { from { translate: 0 0.4em; } }
@keyframes glow { from { opacity: 0.35; } }
}`;
