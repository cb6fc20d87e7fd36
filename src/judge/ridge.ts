import { dot } from "./logistic.ts";

type Matrix = Float64Array[];

const cell = (matrix: Matrix, row: number, column: number): number => matrix[row]?.[column] ?? 0;

/** Fills a symmetric matrix from its lower half. */
function symmetric<T>(items: T[], entry: (first: T, second: T, row: number) => number): Float64Array[] {
  const lower = items.map((first, row) =>
    Float64Array.from(items.slice(0, row + 1), (second) => entry(first, second, row)),
  );
  return items.map((_, row) =>
    Float64Array.from(items, (_, column) => cell(lower, Math.max(row, column), Math.min(row, column))),
  );
}

/** Of a positive definite matrix, by Cholesky's factor. */
function inverse(matrix: Matrix): Float64Array[] {
  const factor: Float64Array[] = [];
  for (const row of matrix.keys()) {
    const line = new Float64Array(row + 1);
    factor.push(line);
    for (const [column, earlier] of factor.entries()) {
      const rest = cell(matrix, row, column) - dot(line.subarray(0, column), earlier);
      line[column] = column === row ? Math.sqrt(rest) : rest / (earlier[column] ?? 1);
    }
  }
  const columns = factor.map((_, column) => {
    const solved = new Float64Array(factor.length);
    for (const [row, line] of factor.entries()) {
      if (row < column) continue;
      const rest = Number(row === column) - dot(line.subarray(column, row), solved.subarray(column));
      solved[row] = rest / (line[row] ?? 1);
    }
    return solved;
  });
  return symmetric(columns, (first, second, row) => dot(first.subarray(row), second.subarray(row)));
}

/** Kernel ridge regression. One inversion serves every target, and gives cross-validation for free. */
export class Ridge<Row> {
  readonly #inverse: Float64Array[];

  constructor(rows: Row[], kernel: (first: Row, second: Row) => number, penalty: number) {
    this.#inverse = inverse(
      symmetric(rows, (first, second) => kernel(first, second) + (first === second ? penalty : 0)),
    );
  }

  /** A prediction is the sum of these, each times the kernel between its row and the new one. */
  coefficients(targets: number[]): Float64Array {
    const vector = Float64Array.from(targets);
    return Float64Array.from(this.#inverse, (row) => dot(row, vector));
  }

  /** What each row would be given by a fit that left out its whole group. */
  heldOut(targets: number[], groups: (string | number)[]): number[] {
    const coefficients = this.coefficients(targets);
    const predictions = [...targets];
    for (const name of new Set(groups)) {
      const members = [...groups.keys()].filter((at) => groups[at] === name);
      const block = inverse(
        members.map((row) => Float64Array.from(members, (column) => cell(this.#inverse, row, column))),
      );
      const own = Float64Array.from(members, (at) => coefficients[at] ?? 0);
      const errors = block.map((row) => dot(row, own));
      for (const [place, at] of members.entries()) predictions[at] = (targets[at] ?? 0) - (errors[place] ?? 0);
    }
    return predictions;
  }
}
