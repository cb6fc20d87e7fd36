import { useState } from "react";
import { client } from "../client.ts";
import { useTurn } from "../timing.ts";

/** How many turns have passed since the component appeared, so that it always begins with its first page. */
export function useOwnTurn(turnMs: number): number {
  const [since] = useState(() => client.now());
  return useTurn(since, turnMs);
}
