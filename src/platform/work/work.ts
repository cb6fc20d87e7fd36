import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { Refused } from "../../access/refused.ts";
import { codeOf } from "../../text/errors.ts";
import { Problem } from "../../text/message.ts";
import { heavyQueue } from "./heavy.ts";
import { outputOf, transferable } from "./outcome.ts";
import { builtFile, type Task, type TaskAddress } from "./task.ts";

const THREADS = 4;
/** Fewer than there are threads, so that a queue of one task's slow jobs leaves room for other tasks. */
const THREADS_PER_TASK = 2;
const IDLE_MS = 30_000;
const TIMEOUT_MS = 120_000;
const HEAP_MB = 768;

export interface JobOptions {
  /** Counted from when the job leaves the queue. */
  timeoutMs?: number;
  /** What a time-out throws in place of the general words. */
  tooSlow?: Problem;
  /** For a job that may need over 100 MB. It waits for other such jobs, and its thread ends with it. */
  heavy?: boolean;
  /** Bytes in the input that move to the thread uncopied, and are empty here afterwards. */
  transfer?: Uint8Array[];
}

const stopping = (): Refused => new Refused(503, "unreachable");

function openPool(maxThreads: number): Piscina {
  const pool = new Piscina({
    filename: builtFile(new URL("./worker.js", import.meta.url).href),
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    // A thread that waits in `Atomics` collects no garbage.
    atomics: "disabled",
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  // A thread that fails between jobs has no caller to tell.
  return pool.on("error", console.error);
}

/** Runs tasks in worker threads, so that no running game waits for them. */
export class Work {
  readonly #light = openPool(THREADS);
  readonly #heavy = openPool(1);
  readonly #lightQueue = pLimit(THREADS);
  readonly #taskQueues = new Map<TaskAddress, LimitFunction>();
  #isClosed = false;

  /** Bytes that the task returns, alone or as a field of an object, come back uncopied. */
  run<Input, Output>(
    task: Task<Input, Output>,
    input: NoInfer<Input>,
    options: JobOptions = {},
  ): Promise<Awaited<Output>> {
    const runIn = (pool: Piscina) => this.#runIn<Awaited<Output>>(pool, task, input, options);
    if (options.heavy) return heavyQueue(() => runIn(this.#heavy).finally(() => this.#heavy.destroy()));
    const taskQueue = this.#taskQueues.get(task) ?? pLimit(THREADS_PER_TASK);
    this.#taskQueues.set(task, taskQueue);
    return taskQueue(() => this.#lightQueue(runIn, this.#light));
  }

  get threads(): number {
    return this.#light.threads.length + this.#heavy.threads.length;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#light.destroy(), this.#heavy.destroy()]);
  }

  async #runIn<Output>(
    pool: Piscina,
    { file, index }: TaskAddress,
    input: unknown,
    options: JobOptions,
  ): Promise<Output> {
    if (this.#isClosed) throw stopping();
    const { timeoutMs = TIMEOUT_MS, tooSlow, transfer = [] } = options;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const transferList = transferable(transfer);
      return outputOf(await pool.run({ file, index, input }, { signal: deadline.signal, transferList }));
    } catch (error) {
      if (this.#isClosed) throw stopping();
      if (deadline.signal.aborted) throw tooSlow ?? new Problem("work.too-slow", { seconds: timeoutMs / 1000 });
      throw codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY" ? new Refused(413, "too-large") : error;
    } finally {
      clearTimeout(timer);
    }
  }
}
