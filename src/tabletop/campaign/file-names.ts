import type { Campaign } from "./campaign.ts";
import type { Size } from "./geometry.ts";
import { LIMITS } from "./limits.ts";

/** A browser that downloads a map may add `.json` or `.txt` to its name. */
export const MAP_FILE = /\.(dd2vtt|uvtt|df2vtt)(\.json|\.txt)?$|\.json$/i;
const CELLS_IN_NAME = /(?<!\d)(\d{1,3}) ?[xх×] ?(\d{1,3})(?!\d)/gi;
const LEAST_CELL = 16;

/** "old_mill.png" makes a scene called "old mill". */
export function nameOfFile(fileName: string): string {
  return fileName
    .normalize("NFC")
    .replace(MAP_FILE.test(fileName) ? MAP_FILE : /\.[^.]*$/, "")
    .replaceAll("_", " ")
    .slice(0, LIMITS.name);
}

/** Map makers put the grid in the name, as in "Mill [30x20].jpg". It counts only if it fits the picture's shape. */
export function cellInName(name: string, { width, height }: Size): number | null {
  const grids = [...name.matchAll(CELLS_IN_NAME)].map((match) => match.slice(1).map(Number));
  const cells = [...grids, ...grids.map((grid) => [...grid].reverse())].flatMap(([columns = 0, rows = 0]) =>
    Math.abs((height * columns) / width - rows) < 0.1 ? [width / columns] : [],
  );
  return cells.find((cell) => cell >= LEAST_CELL && cell < width) ?? null;
}

export function archiveName({ name }: Campaign): string {
  return `${name.replace(/[^\p{L}\p{N} _-]/gu, "").trim() || "campaign"}.ttrpg.zip`;
}
