import { useState } from "react";
import { client } from "../client.ts";
import { useTurn } from "../timing.ts";

/** Which of `count` pages is up, starting from the first when the component appears. */
export function usePage(count: number, pageMs: number): number {
  const [since] = useState(() => client.now());
  return useTurn(since, pageMs) % Math.max(1, count);
}
