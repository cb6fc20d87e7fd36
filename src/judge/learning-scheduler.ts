import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { StudyStep } from "./backend.ts";
import { asFailure } from "./failure.ts";
import type { Learning, Teaching } from "./judge.ts";
import { teachingKey } from "./teaching-key.ts";

const RETRY_MS = 30_000;

interface Job {
  learning: Learning;
  done: Promise<void>;
  /** An answer waits for it, so it goes on whatever replaces it. */
  awaited: boolean;
}

/** Has the model learn its lessons. They take turns, a step each, so none holds up another or a game. */
export class LearningScheduler {
  readonly #step: (teaching: Teaching) => Promise<StudyStep>;
  readonly #inTurn = pLimit(1);
  readonly #jobs = new LRUCache<string, Job>({ max: 64 });
  readonly #latest = new LRUCache<string, string>({ max: 256 });

  constructor(step: (teaching: Teaching) => Promise<StudyStep>) {
    this.#step = step;
  }

  /** Gives up what the same `asker` wanted before, unless it is wanted still. */
  learn(teaching: Teaching, asker: string): Learning {
    const key = teachingKey(teaching);
    this.#latest.set(asker, key);
    return this.#job(key, teaching).learning;
  }

  /** Does not reject: reading the answer tries again, and reports the cause. */
  learnt(teaching: Teaching): Promise<void> {
    const job = this.#job(teachingKey(teaching), teaching);
    job.awaited = true;
    return job.done;
  }

  #job(key: string, teaching: Teaching): Job {
    const known = this.#jobs.get(key);
    if (known) return known;
    const job: Job = { learning: { state: "learning", progress: 0 }, done: Promise.resolve(), awaited: false };
    this.#jobs.set(key, job);
    job.done = this.#teach(key, teaching, job).catch((error: unknown) => {
      job.learning = { state: "failed", cause: asFailure(error, "crashed").cause };
      this.#jobs.set(key, job, { ttl: RETRY_MS });
    });
    return job;
  }

  async #teach(key: string, teaching: Teaching, job: Job): Promise<void> {
    do {
      const step = await this.#inTurn(() => this.#step(teaching));
      job.learning = "forecast" in step ? { state: "learnt", ...step } : { state: "learning", ...step };
      if ("forecast" in step) return;
    } while (job.awaited || [...this.#latest.values()].includes(key));
    this.#jobs.delete(key);
  }
}
