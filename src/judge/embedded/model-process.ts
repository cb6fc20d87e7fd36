import { type ChildProcess, fork } from "node:child_process";
import { LRUCache } from "lru-cache";
import type { Reading, StudyStep } from "../backend.ts";
import { Failure, failureOf } from "../failure.ts";
import type { FailureReport, Question, Teaching } from "../judge.ts";
import { examplesKey } from "../teaching-key.ts";

/** With an answer, it asks for a reading; without, for a step of learning. Examples that the worker holds are left out. */
export type ModelRequest = Teaching & { answer?: string; examplesKey: string };
export type ModelReply<Result> = { result: Result } | { failure: FailureReport };

/** Both sides keep this many of the latest keys, so the sender knows which examples the worker holds. */
export const HELD_EXAMPLES = { max: 24 };
const LOAD_MS = 300_000;
const READ_MS = 90_000;

/** A process rather than a thread: a crash in native code, or the out-of-memory killer, then spares the game. */
export class ModelProcess {
  alive = true;
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  readonly #sent = new LRUCache<string, true>(HELD_EXAMPLES);
  #onEnd: ((failure: Failure) => void) | undefined;

  constructor(script: URL, folders: string[]) {
    this.#child = fork(script, folders, {
      execArgv: [],
      env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#ended = new Promise((resolve) => {
      const end = (how: string): void => {
        this.alive = false;
        this.#onEnd?.(new Failure("crashed", "judgeFault.process-ended", { how }));
        resolve();
      };
      this.#child.on("exit", (code, signal) => end(signal ?? `exit ${code}`));
      this.#child.on("error", (error) => end(error.message));
    });
  }

  ready(): Promise<void> {
    return this.#next(LOAD_MS);
  }

  read(question: Question): Promise<Reading> {
    return this.#ask(question, question.answer);
  }

  study(teaching: Teaching): Promise<StudyStep> {
    return this.#ask(teaching);
  }

  kill(): Promise<void> {
    this.alive = false;
    this.#child.kill("SIGKILL");
    return this.#ended;
  }

  /** One request at a time. */
  #ask<Result>({ examples, ...field }: Teaching, answer?: string): Promise<Result> {
    const key = examplesKey(examples);
    const request: ModelRequest = { ...field, answer, examplesKey: key, ...(!this.#sent.has(key) && { examples }) };
    this.#sent.set(key, true);
    this.#child.send(request);
    return this.#next(READ_MS);
  }

  #next<Result>(limitMs: number): Promise<Result> {
    const timer = setTimeout(() => {
      this.#onEnd?.(new Failure("timeout", "judgeFault.model-silent", { seconds: limitMs / 1000 }));
      void this.kill();
    }, limitMs);
    return new Promise<Result>((resolve, reject) => {
      this.#onEnd = reject;
      this.#child.once("message", (reply: ModelReply<Result>) =>
        "failure" in reply ? reject(failureOf(reply.failure)) : resolve(reply.result),
      );
    }).finally(() => clearTimeout(timer));
  }
}
