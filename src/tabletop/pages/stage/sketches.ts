import { useRef, useState } from "react";
import type { Hand, Sketch } from "./tools.ts";

interface Sketches extends Pick<Hand, "sketch" | "commit"> {
  /** Those that wait for the server's answer, then the one in hand. */
  shown: Sketch[];
  /** Input can outrun renders, so the tools read this and only the picture reads `shown`. */
  inHand(): Sketch | null;
}

export function useSketches(onSketch: ((sketch: Sketch | null) => void) | undefined): Sketches {
  const latest = useRef<Sketch | null>(null);
  const [current, setCurrent] = useState<Sketch | null>(null);
  const [sent, setSent] = useState<Sketch[]>([]);
  const exchange = (next: Sketch | null): Sketch | null => {
    const before = latest.current;
    latest.current = next;
    setCurrent(next);
    return before;
  };
  return {
    shown: current ? [...sent, current] : sent,
    inHand: () => latest.current,
    sketch(next) {
      if (exchange(next) || next) onSketch?.(next);
    },
    commit(outcome) {
      const done = exchange(null);
      if (done) setSent((waiting) => [...waiting, done]);
      void Promise.resolve(outcome).then(() => {
        setSent((waiting) => waiting.filter((other) => other !== done));
        if (!latest.current) onSketch?.(null);
      });
    },
  };
}
