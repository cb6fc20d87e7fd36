import pLimit from "p-limit";
import { Failure } from "../failure.ts";

export const MOST_AT_ONCE = 4;
const QUICK_MS = 10_000;

/**
 * A server on a laptop answers one request at a time, and the others spend their minute in its line.
 * Under a rate limit, new requests would take each free turn from one that waits to retry.
 * So a time-out or a pause narrows the flow to one, and each quick reply widens it again.
 */
export function adaptiveConcurrency(limit: { pausedUntil: number }): <T>(request: () => Promise<T>) => Promise<T> {
  const turns = pLimit(MOST_AT_ONCE);
  return (request) =>
    turns(async () => {
      const start = Date.now();
      try {
        const reply = await request();
        if (Date.now() - start < QUICK_MS) turns.concurrency = Math.min(MOST_AT_ONCE, turns.concurrency + 1);
        return reply;
      } catch (error) {
        if (error instanceof Failure && error.cause === "timeout") turns.concurrency = 1;
        throw error;
      } finally {
        if (start <= limit.pausedUntil) turns.concurrency = 1;
      }
    });
}
