import { createHash } from "node:crypto";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../store/store.ts";
import { scratchFolder } from "../store/testing/folders.ts";
import type { Question } from "./judge.ts";
import { openJudge } from "./open.ts";
import { wordStatus } from "./status.ts";
import { from, knowing, PROVIDERS, standIn } from "./testing/endpoint.ts";

vi.mock("./labelled-set.ts", async (original) => (await import("./testing/short-set.ts")).shortened(await original()));

const QUESTION: Question = { lang: "en", question: "Weapon?", reference: "A candlestick", answer: "brass candlestick" };
const CURVES = '{"en":{"slope":4,"intercept":0,"trusted":0.95}}';
const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** A server that is asked for `asked` and replies as `model`, with a database and a cache folder for its judges. */
async function venue(asked: string, model = asked, { kind, says } = PROVIDERS[0]) {
  const reply = await knowing();
  const [store, cacheDir] = [await openStore(scratchFolder()), scratchFolder()];
  onTestFinished(() => store.close());
  const endpoint = await standIn((request) => from(here.model, says(reply(request))));
  const here = {
    model,
    store,
    endpoint,
    async open(cache = cacheDir) {
      const settings = { kind, url: endpoint.url, model: asked, key: "k" };
      const judge = openJudge(settings, { cacheDir: cache, records: store.records });
      onTestFinished(() => judge.close());
      await judge.settled();
      return judge;
    },
    /** As version 1 of the file has it. */
    leaveFile(written: string) {
      const examiner = `${endpoint.url} ${asked} logprobs stated 3f3b40af82b9`;
      const path = join(cacheDir, "calibrations", `${sha256(examiner).slice(0, 16)}.v1.json`);
      mkdirSync(join(cacheDir, "calibrations"));
      writeFileSync(path, `{"version":1,"examiner":"${examiner}","curves":${CURVES}}`);
      utimesSync(path, new Date(written), new Date(written));
    },
  };
  return here;
}

const marks = (calibrated: boolean) => ({ verdict: { correct: true, calibrated } });

afterEach(() => vi.useRealTimers());

test.each(PROVIDERS)("an alias that moves at $kind only suggests, until it moves back", async (provider) => {
  const here = await venue("mini", "mini-2025-04-14", provider);
  const judge = await here.open();
  await judge.calibrate();
  expect(await judge.mark(QUESTION)).toMatchObject(marks(true));

  here.model = "mini-2026-01-01";
  expect(await judge.mark({ ...QUESTION, answer: "a rope" })).toMatchObject(marks(false));
  here.endpoint.requests.length = 0;
  expect(await judge.mark(QUESTION)).toMatchObject(marks(false));
  expect(here.endpoint.requests).toHaveLength(1);
  for (const one of [judge, await here.open()])
    expect(one.status()).toMatchObject({ state: "ready", model: "mini-2026-01-01", calibrated: [] });

  here.model = "mini-2025-04-14";
  expect(await judge.mark({ ...QUESTION, answer: "a knife" })).toMatchObject(marks(true));
});

test.each([
  ["Ollama", "/api/tags", (n: number) => ({ models: [{ name: "m:latest", digest: `d${n}` }] })],
  ["llama.cpp", "/v1/models", (n: number) => ({ data: [{ id: `${n}.gguf`, owned_by: "llamacpp" }] })],
  [
    "llama.cpp with an alias",
    "/v1/models",
    (n: number) => ({ data: [{ id: "m", owned_by: "llamacpp", meta: { n_params: 4e9, size: n } }] }),
  ],
  ["vLLM", "/v1/models", (n: number) => ({ data: [{ id: "m", owned_by: "vllm", root: `/models/${n}` }] })],
])("other weights under the same name in %s only suggest", async (_, path, page) => {
  const { endpoint, open } = await venue("m");
  endpoint.pages[path] = page(1);
  const judge = await open();
  await judge.calibrate();
  expect(await judge.mark(QUESTION)).toMatchObject(marks(true));
  endpoint.pages[path] = page(2);
  expect(await judge.mark({ ...QUESTION, answer: "a rope" })).toMatchObject(marks(false));
  expect((await open()).status()).toMatchObject({ calibrated: [] });
});

test("a swap in the middle of a calibration stops it, and neither model earns anything", async () => {
  const here = await venue("m");
  const judge = await here.open();
  const { respond } = here.endpoint;
  here.endpoint.respond = (request) => {
    if (here.endpoint.requests.length === 20) here.model = "other";
    return respond(request);
  };
  await expect(judge.calibrate()).rejects.toMatchObject({ cause: "swapped" });
  expect(here.endpoint.requests.length).toBeLessThan(30);
  expect(await here.store.db.selectFrom("records").selectAll().execute()).toEqual([]);
});

test("another node takes up a calibration while it runs, without a request", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { endpoint, open } = await venue("m");
  const [first, second] = [await open(), await open(scratchFolder())];
  await first.calibrate();
  endpoint.requests.length = 0;
  vi.advanceTimersByTime(10_000);
  await expect.poll(() => second.status()).toMatchObject({ calibrated: ["ru", "en"] });
  expect(endpoint.requests).toEqual([]);
});

test.each([
  [1, CURVES, { state: "ready", calibrated: ["en"] }],
  [1, '"damaged"', { state: "ready", calibrated: [] }],
  [2, CURVES, { state: "failed", cause: "database", detail: expect.stringContaining("newer Storyhall") }],
])("a record of version %i that holds %s", async (version, curves, status) => {
  const { endpoint, store, open } = await venue("m");
  const examiner = `${endpoint.url} m logprobs stated 3f3b40af82b9`;
  const data = `{"examiner":"${examiner}","curves":${curves}}`;
  await store.db
    .insertInto("records")
    .values({ kind: "judge calibration", id: sha256(examiner), version, data })
    .execute();
  expect(wordStatus((await open()).status(), "en")).toMatchObject(status);
});

test.each(["mini", "mini-2025-04-14"])(
  "a file in the cache folder is taken into the database for %s alone",
  async (model) => {
    const here = await venue("mini", model);
    here.leaveFile("2026-06-01");
    expect(await (await here.open()).mark(QUESTION)).toMatchObject(marks(true));
    expect((await here.open(scratchFolder())).status()).toMatchObject({ calibrated: ["en"] });
    here.model = "mini-2025-05-01";
    expect((await here.open()).status()).toMatchObject({ calibrated: [] });
  },
);

test.each(["large", "mini-2026-07-01"])("a file is not taken for %s, which cannot have earned it", async (model) => {
  const here = await venue("mini", model);
  here.leaveFile("2026-06-01");
  expect((await here.open()).status()).toMatchObject({ state: "ready", calibrated: [] });
});

test.each([
  ["2026-05-01T10:00:00.123456789+03:00", ["en"]],
  ["2026-07-01T10:00:00.123456789+03:00", []],
])("a file of June, for a model that Ollama pulled at %s, earns %j", async (modified_at, calibrated) => {
  const here = await venue("m");
  here.endpoint.pages["/api/tags"] = { models: [{ name: "m:latest", digest: "d1", modified_at }] };
  here.leaveFile("2026-06-01");
  expect((await here.open()).status()).toMatchObject({ calibrated });
});
