import type { MapNode } from "../map/story-map.ts";

export const CARD = { width: 140, height: 46 };
const ROW_GAP = 40;
const GAP = 14;
const MARGIN = 24;
const SWEEPS = 12;

export interface Layout {
  width: number;
  height: number;
  /** The top left corner of each node's card. */
  cards: Map<string, { x: number; y: number }>;
  /** `back` leads up the map, to an earlier part of the story. */
  links: { from: string; to: string; path: string; back: boolean }[];
}

/** A card, or the place where a link crosses a row on its way further. */
interface Slot {
  row: number;
  width: number;
  x: number;
  above: Set<Slot>;
  below: Set<Slot>;
}

/** Ids in the order of reading: only a link that closes a loop leads to an earlier one. */
function readingOrder(nodes: MapNode[]): string[] {
  const waiting = new Map(nodes.map(({ id, exits }) => [id, exits.map(({ to }) => to)]));
  const entered = new Set<string>();
  const finished: string[] = [];
  for (const { id } of nodes) {
    // Not recursion, which a long story would take past the stack's end.
    const path = entered.has(id) ? [] : [id];
    const tree: string[] = [];
    for (let at = path.at(-1); at !== undefined; at = path.at(-1)) {
      entered.add(at);
      const next = waiting.get(at)?.pop();
      if (next === undefined) tree.push(...path.splice(-1));
      else if (!entered.has(next)) path.push(next);
    }
    finished.push(...tree.reverse());
  }
  return finished;
}

/** Moves a row's slots as near to where they are wanted as they can be without overlapping. */
function place(row: Slot[], wanted: (slot: Slot) => number): void {
  const blocks: { slots: [slot: Slot, offset: number][]; sum: number }[] = [];
  const middle = ({ slots, sum }: (typeof blocks)[number]): number => sum / slots.length;
  let edge = 0;
  for (const slot of row) {
    const offset = edge + slot.width / 2;
    edge += slot.width + GAP;
    let block: (typeof blocks)[number] = { slots: [[slot, offset]], sum: wanted(slot) - offset };
    for (let last = blocks.at(-1); last && middle(last) > middle(block); last = blocks.at(-1)) {
      block = { slots: [...last.slots, ...block.slots], sum: last.sum + block.sum };
      blocks.pop();
    }
    blocks.push(block);
  }
  for (const block of blocks) for (const [slot, offset] of block.slots) slot.x = middle(block) + offset;
}

/** Orders each row by the barycentres of its neighbours, down the map and up in turn. */
function untangle(rows: Slot[][]): void {
  for (const row of rows) place(row, () => 0);
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const isSettling = sweep > SWEEPS / 2;
    const down = sweep % 2 === 0;
    for (const row of down ? rows : rows.toReversed()) {
      const pulls = new Map(
        row.map((slot) => {
          const near = isSettling ? [...slot.above, ...slot.below] : [...(down ? slot.above : slot.below)];
          return [slot, near.length > 0 ? near.reduce((sum, { x }) => sum + x, 0) / near.length : slot.x];
        }),
      );
      const pull = (slot: Slot): number => pulls.get(slot) ?? 0;
      if (!isSettling) row.sort((one, other) => pull(one) - pull(other));
      place(row, pull);
    }
  }
}

/** A layered (Sugiyama) drawing, read from the top down. */
export function layOut(nodes: MapNode[]): Layout {
  const order = new Map(readingOrder(nodes).map((id, index) => [id, index]));
  const rank = (id: string): number => order.get(id) ?? 0;
  const pairs = nodes.flatMap(({ id, exits }) =>
    [...new Set(exits.map(({ to }) => to))].map((to) => ({ from: id, to })),
  );
  const depths = new Map<string, number>();
  const depthOf = (id: string): number => depths.get(id) ?? 0;
  const isReached = new Map(nodes.map(({ id, reachable }) => [id, reachable]));
  const forward = pairs.filter(({ from, to }) => rank(from) < rank(to));
  for (const { from, to } of forward.sort((one, other) => rank(one.from) - rank(other.from))) {
    depths.set(to, Math.max(depthOf(to), depthOf(from) + 1));
  }
  // What nothing leads to stands just above the part that it joins.
  for (const { from, to } of pairs) {
    if (!isReached.get(from) && !depths.has(from) && rank(from) > rank(to))
      depths.set(from, Math.max(0, depthOf(to) - 1));
  }

  const rows: Slot[][] = [];
  const slots = new Map<string, Slot>();
  const slotFor = (key: string, row: number, width: number): Slot => {
    const known = slots.get(key);
    if (known) return known;
    const slot: Slot = { row, width, x: 0, above: new Set(), below: new Set() };
    while (rows.length <= row) rows.push([]);
    rows[row]?.push(slot);
    slots.set(key, slot);
    return slot;
  };
  const cardOf = (id: string): Slot => slotFor(id, depthOf(id), CARD.width);
  for (const id of order.keys()) cardOf(id);
  const chains = pairs.map(({ from, to }) => {
    const [first, last] = [cardOf(from), cardOf(to)];
    const step = Math.sign(last.row - first.row);
    const chain = [first];
    // Links to one node share a lane, which keeps a hub from being buried in lines.
    for (let row = first.row + step; row !== last.row; row += step) chain.push(slotFor(`${to}\n${row}`, row, 0));
    chain.push(last);
    for (const [index, lower] of (step < 0 ? chain.toReversed() : chain).entries()) {
      const upper = chain.at(step < 0 ? -index : index - 1);
      if (!upper || index === 0 || step === 0) continue;
      upper.below.add(lower);
      lower.above.add(upper);
    }
    return { from, to, chain, back: step <= 0 };
  });
  untangle(rows);

  const all = [...slots.values()];
  const left = all.reduce((least, { x, width }) => Math.min(least, x - width / 2), Infinity) - MARGIN;
  for (const slot of all) slot.x = Math.round(slot.x - left);
  const top = ({ row }: Slot): number => MARGIN + row * (CARD.height + ROW_GAP);
  const pathOf = (chain: Slot[], back: boolean): string => {
    // A link back leaves and enters off the middle, beside the one that may lead down between the same cards.
    const across = ({ x, width }: Slot): number => x + (back ? width / 4 : 0);
    const bend = (back ? -ROW_GAP : ROW_GAP) * 0.6;
    const pieces = chain.map((slot, index) => {
      const last = chain[index - 1];
      const [entry, exit] = back ? [CARD.height, 0] : [0, CARD.height];
      const [x, y] = [across(slot), top(slot)];
      if (!last) return `M${x} ${y + exit}`;
      const curve = `C${across(last)} ${top(last) + exit + bend} ${x} ${y + entry - bend} ${x} ${y + entry}`;
      return index === chain.length - 1 ? curve : `${curve}V${y + exit}`;
    });
    return pieces.join("");
  };
  return {
    width: all.reduce((most, { x, width }) => Math.max(most, x + width / 2), 0) + MARGIN,
    height: rows.length * (CARD.height + ROW_GAP) - ROW_GAP + 2 * MARGIN,
    cards: new Map(nodes.map(({ id }) => [id, { x: cardOf(id).x - CARD.width / 2, y: top(cardOf(id)) }])),
    links: chains.map(({ chain, ...link }) => ({ ...link, path: pathOf(chain, link.back) })),
  };
}
