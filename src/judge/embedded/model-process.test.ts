import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../store/testing/folders.ts";
import type { Question } from "../judge.ts";
import { ModelProcess } from "./model-process.ts";

const QUESTION: Question = { lang: "en", question: "Weapon?", reference: "A knife", answer: "knife" };

async function started(onQuestion: string): Promise<ModelProcess> {
  const script = join(scratchFolder(), "worker.cjs");
  await writeFile(script, `process.on("message", () => { ${onQuestion} }); process.send({ type: "ready" });`);
  const child = new ModelProcess(pathToFileURL(script), []);
  onTestFinished(() => child.kill());
  await child.ready();
  return child;
}

afterEach(() => vi.useRealTimers());

test("a process that dies in the middle of an answer is a crash", async () => {
  const child = await started('process.kill(process.pid, "SIGKILL")');
  await expect(child.read(QUESTION)).rejects.toMatchObject({ cause: "crashed" });
  expect(child.alive).toBe(false);
});

test("a process that hangs is ended, so that its late reply cannot pass for the next one", async () => {
  const child = await started("for (;;);");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reading = child.read(QUESTION);
  vi.advanceTimersByTime(90_000);
  await expect(reading).rejects.toMatchObject({ cause: "timeout" });
  expect(child.alive).toBe(false);
});
