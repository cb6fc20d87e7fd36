import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../store/testing/folders.ts";
import type { Question } from "../judge.ts";
import { HELD_EXAMPLES, ModelProcess } from "./model-process.ts";

const QUESTION: Question = { lang: "en", question: "Weapon?", reference: "A knife", answer: "knife" };

async function started(onQuestion: string): Promise<ModelProcess> {
  const script = join(scratchFolder(), "worker.cjs");
  await writeFile(script, `process.on("message", (request) => { ${onQuestion} }); process.send({});`);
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

test("a field's examples are sent once, and again when other fields have pushed them out", async () => {
  const child = await started("process.send({ result: request.examples ?? null })");
  const examplesOf = (field) => [{ answer: `example ${field}`, facts: [true] }];
  const sent = (field) => child.read({ ...QUESTION, examples: examplesOf(field) });
  expect([await sent(0), await sent(0)]).toEqual([examplesOf(0), null]);
  for (let field = 1; field <= HELD_EXAMPLES.max; field++) await sent(field);
  expect([await sent(1), await sent(0)]).toEqual([null, examplesOf(0)]);
});
