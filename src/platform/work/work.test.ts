import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Refused } from "../../access/refused.ts";
import { scratchFolder } from "../../store/testing/folders.ts";
import { Problem, say } from "../../text/message.ts";
import { builtFile } from "./task.ts";
import { Work } from "./work.ts";

const built = (path) => JSON.stringify(builtFile(new URL(path, import.meta.url).href));

// The build leaves tests out, so their tasks are written as Node runs them.
const TASKS = `
import { readFileSync } from "node:fs";
import { Refused } from ${built("../../access/refused.ts")};
import { Problem } from ${built("../../text/message.ts")};
import { task } from ${built("./task.ts")};

export const reverse = task(import.meta.url, async ({ bytes }) => ({ bytes: bytes.reverse() }));
export const wait = task(import.meta.url, (gate) => Atomics.wait(gate, 0, 0));
export const fail = task(import.meta.url, (how) => {
  const problem = new Problem("text.not-utf-8", { file: "a.md" });
  if (how === "refused") throw new Refused(400, "malformed", { detail: problem });
  if (how === "problem") throw new Problem("text.in-file", { file: "b.zip", problem });
  readFileSync(how);
});`;

function open() {
  const path = join(scratchFolder(), "tasks.mjs");
  writeFileSync(path, TASKS);
  const work = new Work();
  onTestFinished(() => work.close());
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const release = () => Atomics.notify(gate.fill(1), 0);
  const { reverse, wait, fail } = createRequire(import.meta.url)(path);
  const small = async (options) => [...(await work.run(reverse, { bytes: Uint8Array.of(1, 2) }, options)).bytes];
  return { work, reverse, wait, fail, gate, release, small };
}

test("a thread starts for the first job, takes its bytes uncopied, and ends when it has been idle", async () => {
  const { work, reverse } = open();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  expect(work.threads).toBe(0);
  const bytes = Uint8Array.of(1, 2, 3);
  expect(await work.run(reverse, { bytes }, { transfer: [bytes] })).toEqual({ bytes: Uint8Array.of(3, 2, 1) });
  expect([bytes.length, work.threads]).toEqual([0, 1]);
  vi.advanceTimersByTime(30_000);
  expect(work.threads).toBe(0);
});

test("a problem, a refusal and a fault of the disk arrive as themselves", async () => {
  const { work, fail } = open();
  const thrown = (how) => work.run(fail, how).catch((error) => error);
  const [problem, refused] = [await thrown("problem"), await thrown("refused")];
  expect([problem.constructor, refused.constructor]).toEqual([Problem, Refused]);
  expect(say(problem, "en")).toBe('b.zip: "a.md" is not UTF-8 text: save it as UTF-8.');
  expect(refused).toMatchObject({ status: 400, refusal: "malformed", detail: { code: "text.not-utf-8" } });
  expect(await thrown(join(scratchFolder(), "gone"))).toMatchObject({ code: "ENOENT" });
});

test("slow jobs hold up no small one, and a time-out fails its own job alone", async () => {
  const { work, wait, gate, release, small } = open();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const hasty = work.run(wait, gate, { timeoutMs: 5000 }).catch((error) => error);
  const queued = Array.from({ length: 5 }, () => work.run(wait, gate));
  expect(await small()).toEqual([2, 1]);
  vi.advanceTimersByTime(5000);
  expect((await hasty).message).toBe("This took longer than 5 s, and was stopped.");
  release();
  expect(await Promise.all(queued)).toHaveLength(5);
});

test("heavy jobs take turns, beside the small ones, and leave no thread behind", async () => {
  const { work, wait, gate, release, small } = open();
  const ended = [];
  const heavy = [
    work.run(wait, gate, { heavy: true }).then(() => ended.push("first")),
    small({ heavy: true }).then(() => ended.push("second")),
  ];
  await small().then(() => ended.push("small"));
  release();
  await Promise.all(heavy);
  expect([ended, work.threads]).toEqual([["small", "first", "second"], 1]);
});

test("closing fails the jobs that run and those that wait", async () => {
  const { work, wait, gate, small } = open();
  const jobs = Promise.allSettled(Array.from({ length: 3 }, () => work.run(wait, gate)));
  await small();
  await work.close();
  expect([(await jobs).map(({ status }) => status), work.threads]).toEqual([Array(3).fill("rejected"), 0]);
});
