import { type DOMAttributes, useRef, useState } from "react";
import { centreOf, clamp, cornersOf, isInside, type Point, snap, tidy } from "../../campaign/geometry.ts";
import type { Ground } from "../../rules/board.ts";
import { ARROWS } from "../controls/keys.ts";
import type { Hand, Tool } from "./tools.ts";
import type { Viewport } from "./viewport.ts";

/** In cells. Tokens stand in the middles of cells, and walls and doors on their edges. */
const STEP = 0.5;
/** In cells. Tools reach ten pixels, which must span the gap between two steps. */
const PIXEL = 0.036;

/** The keyboard's pointer, while the map has the focus: arrows aim, Space clicks, and Shift with arrows drags. */
export function useCrosshair(
  tool: Tool,
  viewport: Viewport,
  { width, height, grid }: Ground,
  handAt: (at: Point, pixel: number) => Hand,
): [aim: Point | null, DOMAttributes<HTMLElement>] {
  const [aim, setAim] = useState<Point | null>(null);
  const dragging = useRef(false);
  const hand = (at: Point): Hand => handAt(at, PIXEL * grid.cell);
  const step = (from: Point, [across, down]: Point, drags: boolean): void => {
    const along = (start: number, by: number, most: number): number => clamp(start + by * STEP * grid.cell, 0, most);
    const to = tidy([along(from[0], across, width), along(from[1], down, height)]);
    if (drags && !dragging.current) tool.press(hand(from));
    dragging.current = drags;
    tool.move?.(hand(to));
    if (!isInside(to, [cornersOf(viewport.frame)])) viewport.pan([to[0] - from[0], to[1] - from[1]]);
    setAim(to);
  };
  const letGo = (at: Point): void => {
    dragging.current = false;
    tool.release?.(hand(at));
  };

  const keys: DOMAttributes<HTMLElement> = {
    onFocus: () => setAim(snap(centreOf(viewport.frame), grid, 1)),
    onBlur() {
      if (aim && dragging.current) hand(aim).sketch(null);
      dragging.current = false;
      setAim(null);
    },
    onKeyDown(event) {
      const arrow = ARROWS[event.code];
      if (!aim || !(arrow || event.code === "Space") || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (arrow) return step(aim, arrow, event.shiftKey);
      if (event.repeat) return;
      tool.press(hand(aim));
      letGo(aim);
    },
    onKeyUp: ({ key }) => key === "Shift" && aim && dragging.current && letGo(aim),
  };
  return [aim, keys];
}
