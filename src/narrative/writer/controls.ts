import { button } from "../player/button.ts";

/** A button whose face is a sign, named in words for a screen reader and a tooltip. */
export function signButton(sign: string, name: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(sign, onclick, "sign"), { title: name, ariaLabel: name });
}

/** Reports each move of a drag that starts on `handle`, in pixels since the last one. */
export function onDrag(
  handle: HTMLElement,
  accepts: (event: PointerEvent) => boolean,
  moved: (x: number, y: number) => void,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || !accepts(start)) return;
    let last = start;
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => {
      moved(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    };
  });
  handle.addEventListener("lostpointercapture", () => {
    handle.onpointermove = null;
  });
}
