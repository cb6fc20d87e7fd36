import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import type { Backend, BackendSource } from "./backend.ts";
import { plainText } from "./examiner.ts";
import { Failure } from "./failure.ts";
import type { Question } from "./judge.ts";
import { readSplit } from "./labelled-set.ts";
import { ModelJudge } from "./model-judge.ts";

const QUESTION: Question = {
  lang: "ru",
  question: "Как?",
  reference: "Яд был в чае, который подала Зоя.",
  points: ["Яд был в чае.", "Чай подала Зоя"],
  answer: "Ещё яд в чае",
};

const halfRight: Backend["read"] = async () => ({ score: -2, found: [true, false] });

function sourceOf(read: Backend["read"], id = "a"): BackendSource {
  return { name: "m", concurrency: 2, start: async () => ({ id, name: "m", read, close: async () => undefined }) };
}

function memoryStore() {
  const stored = new Map();
  return { load: async ({ id }) => stored.get(id), save: async (id, curves) => void stored.set(id, curves) };
}

async function open(source: BackendSource, store = memoryStore()): Promise<ModelJudge> {
  const judge = new ModelJudge(source, store);
  onTestFinished(() => judge.close());
  await judge.settled();
  return judge;
}

/** Knows the labels in English, and is no better than chance in Russian. */
async function monoglot(): Promise<Backend["read"]> {
  const keyOf = ({ question, answer }: Question): string => question + plainText(answer);
  const labels = new Map((await readSplit("calibration")).map((one) => [keyOf(one), one.correct]));
  return async (question) => {
    const right = question.lang === "en" ? labels.get(keyOf(question)) : question.answer.length % 2 === 0;
    return { score: right ? 1 : -1, found: [Boolean(right)] };
  };
}

afterEach(() => vi.useRealTimers());

test("the reason names the facts found and missed, in the question's language", async () => {
  const judge = await open(sourceOf(halfRight));
  expect(await judge.mark(QUESTION)).toMatchObject({
    verdict: { correct: false, reason: "Есть: Яд был в чае. Не хватает: Чай подала Зоя." },
  });
});

test("equal answers share one model call, at once and later, but only within one field", async () => {
  const read = vi.fn(halfRight);
  const judge = await open(sourceOf(read));
  await Promise.all([judge.mark(QUESTION), judge.mark({ ...QUESTION, answer: " ЕЩЕ  яд\u00a0в чае! " })]);
  await judge.mark(QUESTION);
  expect(read).toHaveBeenCalledTimes(1);
  await judge.mark({ ...QUESTION, points: ["Яд был в кофе"] });
  expect(read).toHaveBeenCalledTimes(2);
});

test.each([
  [" \n", false],
  ["яд был в чае, который подала Зоя", true],
])("%j needs no model call", async (answer, correct) => {
  const read = vi.fn(halfRight);
  const judge = await open(sourceOf(read));
  expect(await judge.mark({ ...QUESTION, answer })).toMatchObject({
    verdict: { correct, confidence: 1 },
  });
  expect(read).not.toHaveBeenCalled();
});

test("a fact word for word is enough only where it is the only one", async () => {
  const judge = await open(sourceOf(halfRight));
  const asked = { ...QUESTION, answer: "яд был в чае" };
  expect(await judge.mark(asked)).toMatchObject({ verdict: { correct: false } });
  expect(await judge.mark({ ...asked, points: ["Яд был в чае."] })).toMatchObject({ verdict: { correct: true } });
});

test("during the download, answers go to the host at once, and closing stops it", async () => {
  const start: BackendSource["start"] = (signal, onDownload) => {
    onDownload(0.25);
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  };
  const judge = new ModelJudge({ name: "m", concurrency: 1, start }, memoryStore());
  expect(judge.status()).toEqual({ state: "downloading", model: "m", progress: 0.25 });
  expect(await judge.mark(QUESTION)).toEqual({ ok: false, cause: "not-ready" });
  await judge.close();
  expect(await judge.settled()).toEqual({ state: "off" });
});

test("a model that is pulled away fails all waiting answers with the cause, and is tried again", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const read = vi.fn(halfRight).mockRejectedValue(new Failure("unreachable", "judgeFault.no-connection"));
  const judge = await open(sourceOf(read));
  const outcomes = await Promise.all([..."abcdef"].map((answer) => judge.mark({ ...QUESTION, answer })));
  expect(outcomes).toEqual(Array(6).fill({ ok: false, cause: "unreachable" }));
  expect(read).toHaveBeenCalledTimes(2);
  expect(judge.status()).toEqual({
    state: "failed",
    model: "m",
    cause: "unreachable",
    detail: { code: "judgeFault.no-connection" },
  });
  read.mockImplementation(halfRight);
  vi.advanceTimersByTime(15_000);
  await judge.settled();
  expect(await judge.mark({ ...QUESTION, answer: "a" })).toMatchObject({ ok: true });
});

test("a model earns the right to mark one language at a time, and keeps it for itself alone", async () => {
  const [read, store] = [await monoglot(), memoryStore()];
  const judge = await open(sourceOf(read), store);
  expect(judge.status()).toMatchObject({ calibrated: [] });
  await judge.calibrate();
  expect(await judge.mark(QUESTION)).toMatchObject({ verdict: { calibrated: false } });
  expect(await judge.mark({ ...QUESTION, lang: "en" })).toMatchObject({
    verdict: { calibrated: true, confidence: expect.closeTo(0.995, 1) },
  });
  expect((await open(sourceOf(read), store)).status()).toMatchObject({ calibrated: ["en"] });
  expect((await open(sourceOf(read, "b"), store)).status()).toMatchObject({ calibrated: [] });
});

test("a game's answer does not wait for a calibration to end", async () => {
  const read = await monoglot();
  let onRead = (): void => undefined;
  const judge = await open(
    sourceOf(async (question) => {
      onRead();
      await new Promise(setImmediate);
      return read(question);
    }),
  );
  const calibration = judge.calibrate();
  await new Promise<void>((resolve) => {
    onRead = resolve;
  });
  await judge.mark(QUESTION);
  expect(judge.status()).toMatchObject({ state: "calibrating", progress: expect.closeTo(0, 1) });
  await calibration;
});

test("a calibration that mostly fails stops early and stores nothing", async () => {
  const read = vi.fn(halfRight).mockRejectedValue(new Failure("refused", "judgeFault.refused"));
  const judge = await open(sourceOf(read));
  await expect(judge.calibrate()).rejects.toMatchObject({ cause: "refused" });
  expect(read.mock.calls.length).toBeLessThan((await readSplit("calibration")).length / 5);
  expect(judge.status()).toMatchObject({ state: "ready", calibrated: [], calibrationFailure: { cause: "refused" } });
  expect(judge.status()).toHaveProperty("imprecise", undefined);
});

test("a calibration that the store refused is used, and is stored once the store is back", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const save = vi
    .fn(async () => undefined)
    .mockRejectedValueOnce(new Failure("database", "judgeFault.technical", { text: "Gone" }));
  const judge = new ModelJudge(sourceOf(await monoglot()), { load: async () => undefined, save });
  onTestFinished(() => judge.close());
  await expect(judge.calibrate()).rejects.toMatchObject({ cause: "database" });
  expect(judge.status()).toMatchObject({ calibrated: ["en"], calibrationFailure: { cause: "database" } });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(judge.status()).toMatchObject({ calibrated: ["en"], calibrationFailure: undefined });
  expect(save).toHaveBeenCalledTimes(2);
});

test("a host's ruling settles an equal answer, against the examples and with no model", async () => {
  const read = vi.fn(halfRight);
  const judge = await open(sourceOf(read));
  const examples = [{ answer: "Еще яд в чае!", facts: [true, false] }];
  expect(await judge.mark({ ...QUESTION, examples })).toMatchObject({
    verdict: { correct: false, confidence: 1, calibrated: true, found: [true, false] },
  });
  const rulings = [false, true].map((correct) => ({ answer: "ещё  ЯД в чае", correct }));
  expect(await judge.mark({ ...QUESTION, examples, rulings })).toMatchObject({
    verdict: {
      correct: true,
      confidence: 1,
      calibrated: true,
      remark: "По такому же ответу уже есть решение ведущего.",
    },
  });
  expect(read).not.toHaveBeenCalled();
});

test.each([
  [{ score: 9, found: [true, false] }, false],
  [{ score: -9, found: [true, true] }, true],
])("the verdict on %j is that of its facts, and waits for the host", async (reading, correct) => {
  const judge = await open(sourceOf(async () => ({ ...reading, curve: { slope: 1, intercept: 0, trusted: 0.9 } })));
  expect(await judge.mark(QUESTION)).toMatchObject({ verdict: { correct, confidence: 0.5, calibrated: false } });
});
