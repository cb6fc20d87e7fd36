import { type ChildProcess, fork } from "node:child_process";
import { message } from "../../text/message.ts";
import type { Reading, StudyStep } from "../backend.ts";
import { Failure } from "../failure.ts";
import type { FailureReport, Question, Teaching } from "../judge.ts";

export type Request = { question: Question } | { teaching: Teaching };
export type Reply =
  | { type: "ready" }
  | { type: "reading"; reading: Reading }
  | { type: "step"; step: StudyStep }
  | ({ type: "failure" } & FailureReport);

const outOfTurn = (): Failure => new Failure("malformed", "judgeFault.out-of-turn");

const LOAD_MS = 300_000;
const READ_MS = 90_000;

/** A process rather than a thread: a crash in native code, or the out-of-memory killer, then spares the game. */
export class ModelProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  #onReply: ((reply: Reply) => void) | undefined;
  #alive = true;

  constructor(script: URL, folders: string[]) {
    this.#child = fork(script, folders, {
      execArgv: [],
      env: { ...process.env, ORT_DISABLE_TELEMETRY: "1" },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("message", (reply: Reply) => this.#onReply?.(reply));
    this.#ended = new Promise((resolve) => {
      const end = (how: string): void => {
        this.#alive = false;
        const detail = message("judgeFault.process-ended", { how });
        this.#onReply?.({ type: "failure", cause: "crashed", detail });
        resolve();
      };
      this.#child.on("exit", (code, signal) => end(signal ?? `exit ${code}`));
      this.#child.on("error", (error) => end(error.message));
    });
  }

  get alive(): boolean {
    return this.#alive;
  }

  async ready(): Promise<void> {
    await this.#next(LOAD_MS);
  }

  /** One request at a time. */
  async read(question: Question): Promise<Reading> {
    const reply = await this.#ask({ question });
    if (reply.type !== "reading") throw outOfTurn();
    return reply.reading;
  }

  async study(teaching: Teaching): Promise<StudyStep> {
    const reply = await this.#ask({ teaching });
    if (reply.type !== "step") throw outOfTurn();
    return reply.step;
  }

  kill(): Promise<void> {
    this.#alive = false;
    this.#child.kill("SIGKILL");
    return this.#ended;
  }

  #ask(request: Request): Promise<Reply> {
    this.#child.send(request);
    return this.#next(READ_MS);
  }

  #next(limitMs: number): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Failure("timeout", "judgeFault.model-silent", { seconds: limitMs / 1000 }));
        void this.kill();
      }, limitMs);
      this.#onReply = (reply) => {
        clearTimeout(timer);
        if (reply.type === "failure") reject(new Failure(reply.cause, reply.detail.code, reply.detail.values));
        else resolve(reply);
      };
    });
  }
}
