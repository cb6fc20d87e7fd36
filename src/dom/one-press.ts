const CONTROL = "button, a[href], summary, label, input[type=checkbox], input[type=radio]";
/** Controls that are meant to be pressed in a run, such as a stepper or Undo. */
const REPEATS = "[data-repeats], [data-dialog-action=next], [data-dialog-action=back]";
const DOUBLE = { mouse: { ms: 500, pixels: 8 }, finger: { ms: 350, pixels: 24 } };

function controlOf(event: Event): Element | null {
  const [target] = event.composedPath();
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drops the second half of a double click or tap, and the repeats of a held Enter. By then the page has changed, and
 * they would land on whatever slid under the pointer. A double click that touches no control is left alone.
 */
export function guardPresses(): void {
  let last: { control: Element | null; x: number; y: number; at: number } | null = null;
  let press = { byMouse: true, repeats: false, dropped: false, followsControl: false };
  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, { capture: true });

  listen("pointerdown", (event) => {
    const control = controlOf(event);
    const byMouse = event.pointerType === "mouse";
    const { ms, pixels } = DOUBLE[byMouse ? "mouse" : "finger"];
    const isSecond =
      last !== null &&
      event.button === 0 &&
      event.timeStamp - last.at < ms &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) <= pixels;
    const repeats = control !== null && control === last?.control && control.matches(REPEATS);
    const followsControl = Boolean(last?.control);
    // A mouse's click comes counted by the system, at the user's own speed. A map acts before any click, though.
    const dropped = isSecond && !repeats && (control ? !byMouse : followsControl);
    press = { byMouse, repeats, dropped, followsControl };
    if (dropped) swallow(event);
    else last = { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  });
  listen("pointerup", (event) => {
    if (press.dropped) swallow(event);
    else if (last) last.at = event.timeStamp;
  });
  listen("click", (event) => {
    // Keys and scripts click with a count of zero.
    if (event.detail === 0) return;
    const isSecond = press.byMouse && event.detail > 1 && !press.repeats;
    if (press.dropped || (isSecond && (press.followsControl || controlOf(event)))) swallow(event);
  });
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && controlOf(event)?.matches(REPEATS) === false) swallow(event);
  });
}
