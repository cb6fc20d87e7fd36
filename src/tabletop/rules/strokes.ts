import type { Stroke } from "../campaign/campaign.ts";

/**
 * A card's strokes of darkness: those that it was loaded with, or one more on top of others. Drawing copies none of
 * the earlier ones, so a long show replays in linear time. `count` stands first, so that `same` looks no further.
 */
export type Strokes = { count: number; loaded: Stroke[] } | { count: number; last: Stroke; earlier: Strokes };

export function loadedStrokes(loaded: Stroke[]): Strokes {
  return { count: loaded.length, loaded };
}

export function withStroke(earlier: Strokes, last: Stroke): Strokes {
  return { count: earlier.count + 1, last, earlier };
}

/** In the order of drawing. */
export function listStrokes(strokes: Strokes): Stroke[] {
  const drawn: Stroke[] = [];
  let rest = strokes;
  for (; "last" in rest; rest = rest.earlier) drawn.push(rest.last);
  return rest.loaded.concat(drawn.reverse());
}
