/**
 * A card's strokes or patches: those that it began with, or one more on top of others. Adding copies none of the
 * earlier ones, so a long show replays in linear time. `count` stands first, so that `same` looks no further.
 */
export type Pile<Item> = { count: number; first: Item[] } | { count: number; last: Item; earlier: Pile<Item> };

export function pileOf<Item>(first: Item[]): Pile<Item> {
  return { count: first.length, first };
}

export function withOneMore<Item>(earlier: Pile<Item>, last: Item): Pile<Item> {
  return { count: earlier.count + 1, last, earlier };
}

/** In the order of drawing. */
export function listOf<Item>(pile: Pile<Item>): Item[] {
  const added: Item[] = [];
  let rest = pile;
  for (; "last" in rest; rest = rest.earlier) added.push(rest.last);
  return rest.first.concat(added.reverse());
}
