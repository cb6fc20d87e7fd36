import type { Core } from "../runtime/core.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { View } from "./view.ts";

const RACE_MS = 40;
/** One stroke on a touchpad is dozens of events. */
const WHEEL_MS = 300;

/**
 * Keys, clicks and touches. Letters go by their place on the keyboard, so they work in any layout.
 * Returns the key presses that closed a dialog.
 */
export function listen(
  view: View,
  core: Core,
  { dialog }: Runtime,
  onEscape: () => void,
  signal: AbortSignal,
): WeakSet<Event> {
  const { events, reader } = core;
  const spent = new WeakSet<Event>();
  const menuShown = (): boolean => !dialog.isTyping() && reader.choices.length > 0;
  const highlight = (step: number): void => {
    dialog.focusChoice(step);
    view.panel?.focusChoice();
  };

  let stopRace: (() => void) | undefined;
  const race = (on: boolean): void => {
    stopRace?.();
    stopRace = undefined;
    if (!on && !reader.fastForward) return;
    events.act(() => {
      reader.fastForward = on;
      if (!on) return;
      if (dialog.isTyping()) dialog.next();
      dialog.next();
      stopRace = core.clock.after(RACE_MS, () => race(reader.flow !== null));
    });
  };

  /** What a key does now, if anything. */
  const actionFor = ({ code, repeat, shiftKey }: KeyboardEvent, onButton: boolean): (() => unknown) | undefined => {
    if (dialog.backlogOpen()) return code === "Escape" || code === "KeyH" ? () => dialog.backlogOpen(false) : undefined;
    if (code === "Escape") return onEscape;
    if (code === "KeyA") return () => dialog.action("auto");
    if (code === "KeyS") return () => dialog.action("skip-read");
    if (code === "KeyF") return () => repeat || race(true);
    if (code === "PageUp" || code === "Backspace") return () => dialog.action("back");
    // Tab must still walk the buttons once the player is among them, and Shift+Tab is the way there.
    if (code === "KeyH" || (code === "Tab" && !shiftKey && !onButton)) return () => dialog.action("backlog");
    if (/^(Enter|NumpadEnter|Space)$/.test(code) && !onButton) {
      // A key held down to hurry through lines must not also pick an option.
      return () => (menuShown() ? repeat || dialog.choose(dialog.choiceFocus()) : dialog.next());
    }
    if (!menuShown()) return undefined;
    if (code === "ArrowUp" || code === "ArrowDown") return () => highlight(code === "ArrowUp" ? -1 : 1);
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    return digit ? () => repeat || dialog.choose(Number(digit) - 1) : undefined;
  };

  const onKey = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    const control =
      target instanceof Element
        ? target.closest("input, textarea, select, button, a, dialog, [contenteditable], [role=button]")
        : null;
    const foreign = control !== null && !view.stage.contains(control);
    if (!dialog.isOpen() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // The page's own fields and pop-ups keep their keys. A button that opened the dialog does not.
    if (foreign && (!control.matches("button, a") || control.closest("dialog"))) return;
    const action = actionFor(event, control !== null && !foreign);
    if (!action) return;
    event.preventDefault();
    action();
    if (!dialog.isOpen()) spent.add(event);
  };

  const onClick = ({ target }: MouseEvent): void => {
    if (!(target instanceof Element) || target.closest(".r2d-inspector")) return;
    const action = target.closest<HTMLElement>("[data-dialog-action]")?.dataset.dialogAction;
    const slot = view.slotIndex(target);
    if (action !== undefined) dialog.action(action);
    else if (slot >= 0) dialog.choose(slot);
    else if (!dialog.backlogOpen()) dialog.next();
  };

  const onHover = ({ target }: Event): void => {
    if (target instanceof Element) dialog.choiceFocus(view.slotIndex(target));
  };

  let wheeledAt = -Infinity;
  const onWheel = ({ deltaY, ctrlKey, target, timeStamp }: WheelEvent): void => {
    const scrolls =
      target instanceof Element && target.closest('.r2d-inspector, .r2d-backlog, [data-dialog-role="choices"]');
    if (deltaY >= 0 || ctrlKey || scrolls || timeStamp - wheeledAt < WHEEL_MS) return;
    wheeledAt = timeStamp;
    dialog.rollback();
  };

  view.stage.addEventListener("wheel", onWheel, { signal, passive: true });
  document.addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", ({ code }) => code === "KeyF" && race(false), { signal });
  addEventListener("blur", () => race(false), { signal });
  signal.addEventListener("abort", () => race(false));
  view.stage.addEventListener("click", onClick, { signal });
  for (const name of ["pointermove", "focusin"]) view.stage.addEventListener(name, onHover, { signal });
  // A clicked button that kept the focus would swallow the next Space.
  const keepFocus = (event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  };
  view.stage.addEventListener("mousedown", keepFocus, { signal });
  return spent;
}
