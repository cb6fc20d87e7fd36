// The build runs this, so that no server has to load the solver to start a game of a shipped case.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { eliminationsPath, SOLVED, shippedCases } from "./library.ts";
import { readCase } from "./read.ts";
import { findEliminations } from "./solver/eliminations.ts";

rmSync(SOLVED, { recursive: true, force: true });
mkdirSync(SOLVED);
for (const { folder } of await shippedCases()) {
  writeFileSync(eliminationsPath(folder), JSON.stringify(findEliminations(readCase(folder))));
}
