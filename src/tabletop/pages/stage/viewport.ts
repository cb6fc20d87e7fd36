import { useState } from "react";
import { clamp, type Point, type Rect } from "../../campaign/geometry.ts";
import type { Ground } from "../../rules/board.ts";

/** The part of the map that the GM looks at. It is his own, goes nowhere else, and is forgotten with the card. */
export interface Viewport {
  frame: Rect;
  /** Below 1 it comes closer. The point stays where it is. */
  zoom(by: number, around: Point): void;
  pan(by: Point): void;
  reset(): void;
}

export function useViewport({ card, width, grid }: Ground, home: Rect): Viewport {
  const [chosen, setChosen] = useState<{ card: string; frame: Rect } | null>(null);
  const reframe = (change: (frame: Rect) => Rect): void =>
    setChosen((last) => ({ card, frame: change(last?.card === card ? last.frame : home) }));
  return {
    frame: chosen?.card === card ? chosen.frame : home,
    zoom: (by, [x, y]) =>
      reframe((old) => {
        const scale = clamp(old.width * by, Math.min(width, 2 * grid.cell), 3 * width) / old.width;
        const size = { width: old.width * scale, height: old.height * scale };
        return { x: x + (old.x - x) * scale, y: y + (old.y - y) * scale, ...size };
      }),
    pan: ([dx, dy]) => reframe((old) => ({ ...old, x: old.x + dx, y: old.y + dy })),
    reset: () => setChosen(null),
  };
}
