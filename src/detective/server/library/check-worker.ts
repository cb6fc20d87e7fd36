import { task } from "../../../platform/work/task.ts";
import type { CaseOutline } from "../../case/outline.ts";

// The solver is loaded only in the thread that runs it.
export const checkOutline = task(import.meta.url, async (outline: CaseOutline) =>
  (await import("../../case/check/check.ts")).checkCase(outline),
);
