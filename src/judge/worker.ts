import { LRUCache } from "lru-cache";
import { LessonCache } from "./embedded/lesson-cache.ts";
import { HELD_EXAMPLES, type ModelReply, type ModelRequest } from "./embedded/model-process.ts";
import { noRuntime } from "./embedded/no-runtime.ts";
import { AnswerReader } from "./embedded/reader.ts";
import type { Example } from "./examples.ts";
import { asFailure } from "./failure.ts";

async function reply(work: Promise<unknown>): Promise<void> {
  const send = (message: ModelReply<unknown>): unknown => process.send?.(message);
  try {
    send({ result: await work });
  } catch (error) {
    const { cause, detail } = asFailure(error, "crashed");
    send({ failure: { cause, detail } });
  }
}

/** With no folder, it only finds out whether the runtime loads. */
async function start([folder, lessons]: string[]): Promise<void> {
  await import("onnxruntime-node").catch((error: unknown) => {
    throw noRuntime(asFailure(error, "no-runtime").detail);
  });
  if (!folder || !lessons) return;
  const { loadDeberta } = await import("./embedded/deberta.ts");
  const cache = new LessonCache(lessons);
  const reader = new AnswerReader(await loadDeberta(folder), cache);
  void cache.sweep();
  const held = new LRUCache<string, Example[]>(HELD_EXAMPLES);
  process.on("message", ({ answer, examplesKey, examples = held.get(examplesKey) ?? [], ...field }: ModelRequest) => {
    held.set(examplesKey, examples);
    const teaching = { ...field, examples };
    void reply(answer === undefined ? reader.learner.step(teaching) : reader.read({ ...teaching, answer }));
  });
}

process.on("disconnect", () => process.exit());
void reply(start(process.argv.slice(2)));
