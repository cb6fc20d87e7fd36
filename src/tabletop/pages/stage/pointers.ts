import { type DOMAttributes, type PointerEvent, useRef } from "react";
import { between, distance, type Point } from "../../campaign/geometry.ts";
import type { Hand, Tool } from "./tools.ts";
import type { Viewport } from "./viewport.ts";

const SLIP_PIXELS = 8;

/** A finger that has only landed may be the first of a pinch, and must not reveal or cast anything yet. */
type Grip = "none" | "landed" | "tool" | "map";

function positionOf({ clientX, clientY }: Pick<PointerEvent, "clientX" | "clientY">): Point {
  return [clientX, clientY];
}

/** A mouse, pen or finger works the tool. The other buttons move the map, and two fingers zoom it as well. */
export function usePointers(
  tool: Tool,
  viewport: Viewport,
  handUnder: (inWindow: Point, free?: boolean) => Hand,
): DOMAttributes<HTMLElement> {
  const down = useRef(new Map<number, Point>()).current;
  const grip = useRef<Grip>("none");
  const press = (at: Point, free: boolean): void => {
    grip.current = tool.press(handUnder(at, free)) === "pan" ? "map" : "tool";
  };
  const dragMap = (from: Point, to: Point, other: Point | undefined): void => {
    const { at, pixel } = handUnder(between(to, other ?? to, 0.5));
    const share = other ? pixel / 2 : pixel;
    viewport.pan([(from[0] - to[0]) * share, (from[1] - to[1]) * share]);
    if (other) viewport.zoom(distance(from, other) / Math.max(1, distance(to, other)), at);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    down.delete(pointerId);
    if (down.size === 0) grip.current = "none";
  };

  return {
    onPointerDown(event) {
      // Keys would go on to the field that was last typed in.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      event.currentTarget.setPointerCapture(event.pointerId);
      if (event.isPrimary) down.clear();
      down.set(event.pointerId, positionOf(event));
      if (down.size > 1 && grip.current === "tool") handUnder(positionOf(event)).sketch(null);
      if (down.size > 1 || event.button !== 0) grip.current = "map";
      else if (event.pointerType === "touch") grip.current = "landed";
      else press(positionOf(event), event.altKey);
    },
    onPointerMove(event) {
      const [from, to] = [down.get(event.pointerId), positionOf(event)];
      if (from && grip.current === "landed") {
        if (distance(from, to) < SLIP_PIXELS) return;
        press(from, event.altKey);
      }
      if (from) down.set(event.pointerId, to);
      if (from && grip.current === "map") dragMap(from, to, [...down].find(([id]) => id !== event.pointerId)?.[1]);
      else tool.move?.(handUnder(to, event.altKey));
    },
    onPointerUp(event) {
      if (grip.current === "landed") press(positionOf(event), event.altKey);
      if (grip.current === "tool") tool.release?.(handUnder(positionOf(event), event.altKey));
      lift(event);
    },
    onPointerCancel(event) {
      handUnder(positionOf(event)).sketch(null);
      lift(event);
    },
    // Only Tab gives the map the focus, so that after a click the keys still belong to the page.
    onMouseDown: (event) => event.preventDefault(),
    onDoubleClick: (event) => tool.finish?.(handUnder(positionOf(event))),
    onContextMenu: (event) => event.preventDefault(),
  };
}
