import { afterEach, expect, test, vi } from "vitest";
import { Failure } from "../failure.ts";
import { adaptiveConcurrency } from "./concurrency.ts";

afterEach(() => vi.useRealTimers());

test("after a time-out answers go one at a time, until replies are quick again", async () => {
  vi.useFakeTimers();
  const inTurn = adaptiveConcurrency({ pausedUntil: 0 });
  const mostAtOnce = async (replyMs: number): Promise<number> => {
    let [open, most] = [0, 0];
    const request = async (): Promise<void> => {
      most = Math.max(most, ++open);
      await new Promise((resolve) => setTimeout(resolve, replyMs));
      open--;
    };
    await Promise.all([...Array.from({ length: 20 }, () => inTurn(request)), vi.runAllTimersAsync()]);
    return most;
  };
  expect(await mostAtOnce(20_000)).toBe(4);
  await expect(inTurn(() => Promise.reject(new Failure("timeout", "judgeFault.no-reply")))).rejects.toThrow("No reply");
  expect([await mostAtOnce(20_000), await mostAtOnce(500)]).toEqual([1, 4]);
});
