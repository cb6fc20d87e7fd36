import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { requiredFacts, type StudyStep } from "./examiner.ts";
import { asFailure } from "./failure.ts";
import type { Learning, Teaching } from "./judge.ts";

const RETRY_MS = 30_000;

interface Course {
  learning: Learning;
  done: Promise<void>;
  /** An answer waits for it, so it goes on whatever replaces it. */
  awaited: boolean;
}

export function teachingKey(teaching: Teaching): string {
  const { examples = [], rulings = [] } = teaching;
  return createHash("sha1")
    .update(JSON.stringify([requiredFacts(teaching), examples, rulings]))
    .digest("base64");
}

/** Takes the model through its lessons. They take turns, a step each, so none holds up another or a game. */
export class Tutor {
  readonly #step: (teaching: Teaching) => Promise<StudyStep>;
  readonly #inTurn = pLimit(1);
  readonly #courses = new LRUCache<string, Course>({ max: 64 });
  readonly #latest = new LRUCache<string, string>({ max: 256 });

  constructor(step: (teaching: Teaching) => Promise<StudyStep>) {
    this.#step = step;
  }

  /** Gives up what the same `asker` wanted before, unless it is wanted still. */
  learn(teaching: Teaching, asker: string): Learning {
    const key = teachingKey(teaching);
    this.#latest.set(asker, key);
    return this.#course(key, teaching).learning;
  }

  /** Does not reject: reading the answer tries again, and reports the cause. */
  learnt(teaching: Teaching): Promise<void> {
    const course = this.#course(teachingKey(teaching), teaching);
    course.awaited = true;
    return course.done;
  }

  #course(key: string, teaching: Teaching): Course {
    const known = this.#courses.get(key);
    if (known) return known;
    const course: Course = { learning: { state: "learning", progress: 0 }, done: Promise.resolve(), awaited: false };
    this.#courses.set(key, course);
    course.done = this.#teach(key, teaching, course).catch((error: unknown) => {
      course.learning = { state: "failed", cause: asFailure(error, "crashed").cause };
      this.#courses.set(key, course, { ttl: RETRY_MS });
    });
    return course;
  }

  async #teach(key: string, teaching: Teaching, course: Course): Promise<void> {
    do {
      const step = await this.#inTurn(() => this.#step(teaching));
      course.learning = "forecast" in step ? { state: "learnt", ...step } : { state: "learning", ...step };
      if ("forecast" in step) return;
    } while (course.awaited || [...this.#latest.values()].includes(key));
    this.#courses.delete(key);
  }
}
