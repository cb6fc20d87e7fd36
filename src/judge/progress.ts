import type { Learning } from "./judge.ts";
import { total } from "./logistic.ts";

/** How far several lessons have come together, from 0 to 1; null once none is under way. */
export function progressOf(lessons: Learning[]): number | null {
  if (!lessons.some(({ state }) => state === "learning")) return null;
  return total(lessons.map((lesson) => (lesson.state === "learning" ? lesson.progress : 1))) / lessons.length;
}
