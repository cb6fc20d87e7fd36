import { LRUCache } from "lru-cache";
import type { Task } from "../../../platform/work/task.ts";
import type { JobOptions, Work } from "../../../platform/work/work.ts";

/** Runs a task once for each of the latest `max` keys. A failure is not remembered. */
export function cachedTask<Input, Output>(work: Work, task: Task<Input, Output>, max: number, options?: JobOptions) {
  const cache = new LRUCache<string, Promise<Awaited<Output>>>({ max });
  return (key: string, load: () => Promise<Input>): Promise<Awaited<Output>> => {
    const output = cache.get(key) ?? load().then((input) => work.run(task, input, options));
    cache.set(key, output);
    output.catch(() => cache.delete(key));
    return output;
  };
}
