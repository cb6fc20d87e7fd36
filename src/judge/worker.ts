import type { Reply } from "./embedded/model-process.ts";
import { asFailure } from "./failure.ts";
import type { Cause, Question } from "./judge.ts";

function send(reply: Reply): void {
  process.send?.(reply);
}

function fail(error: unknown, otherwise: Cause): void {
  const { cause, detail } = asFailure(error, otherwise);
  send({ type: "failure", cause, detail });
}

process.on("disconnect", () => process.exit());

// The runtime is an optional dependency, and has no build for some systems.
const embedded = await import("./embedded/reader.ts").catch((error: unknown) => fail(error, "no-runtime"));
const read = await embedded?.loadReader(process.argv[2] ?? "").catch((error: unknown) => fail(error, "crashed"));
if (read) {
  process.on("message", (question: Question) => {
    read(question).then(
      (reading) => send({ type: "reading", reading }),
      (error: unknown) => fail(error, "crashed"),
    );
  });
  send({ type: "ready" });
}
