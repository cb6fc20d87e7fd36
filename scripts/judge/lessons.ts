import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shippedCases } from "../../src/detective/case/library.ts";
import { teachingsOf } from "../../src/detective/case/teachings.ts";
import { loadFactHead } from "../../src/judge/embedded/fact-head.ts";
import type { Infer } from "../../src/judge/embedded/inference.ts";
import { Learner, lessonKey } from "../../src/judge/embedded/learner.ts";
import { LessonCache, lessonText, SHIPPED_LESSONS } from "../../src/judge/embedded/lesson-cache.ts";
import type { Teaching } from "../../src/judge/judge.ts";
import { defaultCacheDir } from "../../src/judge/open.ts";
import type { OnProgress } from "./training.ts";

export async function shippedTeachings(): Promise<Teaching[]> {
  return (await shippedCases()).flatMap(({ folder }) => teachingsOf(folder)).map(({ teaching }) => teaching);
}

/** Learns the shipped cases as any other case is learnt, and keeps the lessons with the program. */
export async function teachShippedCases(infer: Infer, report: OnProgress): Promise<void> {
  const learner = new Learner(infer, loadFactHead(), new LessonCache(join(defaultCacheDir(), "lessons")));
  const teachings = await shippedTeachings();
  const files = new Map<string, string>();
  for (const [index, teaching] of teachings.entries()) {
    files.set(`${lessonKey(teaching)}.json`, lessonText((await learner.learnt(teaching)).lesson));
    report("Learning the shipped cases", (index + 1) / teachings.length);
  }
  await rm(SHIPPED_LESSONS, { recursive: true, force: true });
  await mkdir(SHIPPED_LESSONS);
  for (const [name, text] of files) await writeFile(join(SHIPPED_LESSONS, name), text);
}
