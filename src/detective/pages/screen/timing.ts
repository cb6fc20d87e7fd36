import { useEffect, useState, useSyncExternalStore } from "react";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import { client } from "./client.ts";

function poll(check: () => void): () => void {
  const timer = setInterval(check, 100);
  return () => clearInterval(timer);
}

/** A number that depends on the server's time, with a render only when it changes. */
export function useTimed(read: (now: number) => number): number {
  return useSyncExternalStore(poll, () => read(client.now()));
}

/** How many turns have passed. It goes by the server's clock, so two screens agree and a reload keeps its place. */
export function useTurn(since: number, turnMs: number): number {
  return useTimed((now) => Math.max(0, Math.floor((now - since) / turnMs)));
}

/** How many of these moments have passed since mounting. With reduced motion all have, from the start. */
export function useTimeline(momentsMs: readonly number[]): number {
  const [passed, setPassed] = useState(() => (prefersReducedMotion() ? momentsMs.length : 0));
  useEffect(() => {
    const timers = momentsMs.map((ms, index) => setTimeout(() => setPassed((was) => Math.max(was, index + 1)), ms));
    return () => timers.forEach(clearTimeout);
  }, [momentsMs]);
  return passed;
}
