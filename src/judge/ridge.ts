import { dot } from "./logistic.ts";

/** Long work that yields after each row, so that a caller can do other things between. */
export type Stepped<Result> = Generator<void, Result>;

export function atOnce<Result>(work: Stepped<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/**
 * For a positive definite matrix, of which `entry` gives the lower half: the columns of the inverse of its Cholesky
 * factor, each from the diagonal down.
 */
function* invertedFactor(size: number, entry: (row: number, column: number) => number): Stepped<Float64Array[]> {
  const factor: Float64Array[] = [];
  for (let row = 0; row < size; row++) {
    const line = new Float64Array(row + 1);
    factor.push(line);
    for (const [column, earlier] of factor.entries()) {
      const rest = entry(row, column) - dot(line.subarray(0, column), earlier);
      line[column] = column === row ? Math.sqrt(rest) : rest / (earlier[column] ?? 1);
    }
    yield;
  }
  const columns: Float64Array[] = [];
  for (let column = 0; column < size; column++) {
    const solved = new Float64Array(size - column);
    for (const [at, line] of factor.slice(column).entries()) {
      solved[at] = (Number(at === 0) - dot(line.subarray(column, column + at), solved)) / (line[column + at] ?? 1);
    }
    columns.push(solved);
    yield;
  }
  return columns;
}

function solve(columns: Float64Array[], values: number[]): Float64Array {
  const half = new Float64Array(values.length);
  for (const [from, column] of columns.entries()) {
    const value = values[from] ?? 0;
    for (let at = 0; at < column.length; at++) half[from + at] = (half[from + at] ?? 0) + value * (column[at] ?? 0);
  }
  return Float64Array.from(columns, (column, from) => dot(column, half.subarray(from)));
}

/** Kernel ridge regression. One inversion serves every target, and gives cross-validation for free. */
export class Ridge {
  readonly #columns: Float64Array[];

  private constructor(columns: Float64Array[]) {
    this.#columns = columns;
  }

  static *of<Row>(rows: Row[], kernel: (first: Row, second: Row) => number, penalty: number): Stepped<Ridge> {
    const entry = (row: number, column: number): number => {
      const [first, second] = [rows[row], rows[column]];
      return (first && second ? kernel(first, second) : 0) + (row === column ? penalty : 0);
    };
    return new Ridge(yield* invertedFactor(rows.length, entry));
  }

  /** A prediction is the sum of these, each times the kernel between its row and the new one. */
  coefficients(targets: number[]): Float64Array {
    return solve(this.#columns, targets);
  }

  /** What each row would be given by a fit that left out its whole group. */
  heldOut(targets: number[], groups: (string | number)[]): number[] {
    const coefficients = this.coefficients(targets);
    const predictions = [...targets];
    for (const name of new Set(groups)) {
      const members = [...groups.keys()].filter((at) => groups[at] === name);
      const entry = (row: number, column: number): number => this.#inverse(members[row] ?? 0, members[column] ?? 0);
      const own = members.map((at) => coefficients[at] ?? 0);
      const errors = solve(atOnce(invertedFactor(members.length, entry)), own);
      for (const [place, at] of members.entries()) predictions[at] = (targets[at] ?? 0) - (errors[place] ?? 0);
    }
    return predictions;
  }

  #inverse(row: number, column: number): number {
    const [later, earlier] = [this.#columns[row], this.#columns[column]];
    return later && earlier ? dot(later, earlier.subarray(row - column)) : 0;
  }
}
