/** Nobody waits longer than this for their page to come round, unless a page would be gone before it is read. */
const LONGEST_WAIT_MS = 10_000;
const SHORTEST_PAGE_MS = 5000;

export function pageCount(items: number, size: number): number {
  return Math.max(1, Math.ceil(items / size));
}

export function pageMs(pages: number): number {
  return Math.max(SHORTEST_PAGE_MS, LONGEST_WAIT_MS / Math.max(1, pages - 1));
}

/** The page for a turn. The items are spread evenly, so the last page is never a lone name. */
export function pageAt<Item>(items: Item[], size: number, turn: number): Item[] {
  const pages = pageCount(items.length, size);
  const edge = (page: number): number => Math.ceil((page * items.length) / pages);
  return items.slice(edge(turn % pages), edge((turn % pages) + 1));
}
