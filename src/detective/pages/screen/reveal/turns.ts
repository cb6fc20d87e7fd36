import { useEffect, useState } from "react";

/** Whose turn it is, of `count` that go round. */
export function useTurn(count: number, everyMs: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = count > 1 ? setInterval(() => setTurns((past) => past + 1), everyMs) : undefined;
    return () => clearInterval(timer);
  }, [count, everyMs]);
  return turns % Math.max(1, count);
}
