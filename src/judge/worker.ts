import { LessonCache } from "./embedded/lesson-cache.ts";
import type { Reply, Request } from "./embedded/model-process.ts";
import { noRuntime } from "./embedded/no-runtime.ts";
import { Reader } from "./embedded/reader.ts";
import { asFailure } from "./failure.ts";

function send(reply: Reply): void {
  process.send?.(reply);
}

function fail(error: unknown): void {
  const { cause, detail } = asFailure(error, "crashed");
  send({ type: "failure", cause, detail });
}

/** With no folder, it only finds out whether the runtime loads. */
async function start([folder, lessons]: string[]): Promise<void> {
  await import("onnxruntime-node").catch((error: unknown) => {
    throw noRuntime(asFailure(error, "no-runtime").detail);
  });
  if (!folder || !lessons) return;
  const { loadDeberta } = await import("./embedded/deberta.ts");
  const cache = new LessonCache(lessons);
  const reader = new Reader(await loadDeberta(folder), cache);
  void cache.sweep();
  const answer = async (request: Request): Promise<Reply> =>
    "question" in request
      ? { type: "reading", reading: await reader.read(request.question) }
      : { type: "step", step: await reader.learner.step(request.teaching) };
  process.on("message", (request: Request) => answer(request).then(send, fail));
}

process.on("disconnect", () => process.exit());
start(process.argv.slice(2)).then(() => send({ type: "ready" }), fail);
