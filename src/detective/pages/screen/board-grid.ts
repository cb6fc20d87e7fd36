/** The rows that one column holds at a size that reads from the back of the room. */
export const MOST_ROWS = 20;
const MOST_IN_ONE_COLUMN = 10;
const HEIGHT_REM = 38;
const TALLEST_ROW_REM = 5.8;
/** Half of the screen leaves a name too little width for the largest type. */
export const LARGEST_FONT_REM = { whole: 3.1, half: 2.2 };

export interface BoardGrid {
  columns: number;
  /** In each column. */
  rows: number;
  heightRem: number;
  fontRem: number;
}

function between(least: number, value: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Puts every team on the screen at once, in as few columns as will hold them. */
export function boardGrid(
  teams: number,
  columns = teams <= MOST_IN_ONE_COLUMN ? 1 : Math.max(2, Math.ceil(teams / MOST_ROWS)),
): BoardGrid {
  const rows = Math.max(1, Math.ceil(teams / columns));
  const rowRem = Math.min(TALLEST_ROW_REM, HEIGHT_REM / rows);
  const largest = columns === 1 ? LARGEST_FONT_REM.whole : LARGEST_FONT_REM.half;
  return { columns, rows, heightRem: rows * rowRem, fontRem: between(1.8, rowRem * 0.56, largest) };
}

/** Places run down a column, and then on to the next. */
export function cellOf({ rows }: BoardGrid, slot: number): { column: number; row: number } {
  return { column: Math.floor(slot / rows), row: slot % rows };
}
