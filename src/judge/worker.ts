import type { Reply } from "./embedded/model-process.ts";
import { noRuntime } from "./embedded/no-runtime.ts";
import { asFailure } from "./failure.ts";
import type { Question } from "./judge.ts";

function send(reply: Reply): void {
  process.send?.(reply);
}

function fail(error: unknown): void {
  const { cause, detail } = asFailure(error, "crashed");
  send({ type: "failure", cause, detail });
}

/** With no folder, it only finds out whether the runtime loads. */
async function start(folder: string | undefined): Promise<void> {
  await import("onnxruntime-node").catch((error: unknown) => {
    throw noRuntime(asFailure(error, "no-runtime").detail);
  });
  if (!folder) return;
  const { loadReader } = await import("./embedded/reader.ts");
  const read = await loadReader(folder);
  process.on("message", (question: Question) => {
    read(question).then((reading) => send({ type: "reading", reading }), fail);
  });
}

process.on("disconnect", () => process.exit());
start(process.argv[2]).then(() => send({ type: "ready" }), fail);
