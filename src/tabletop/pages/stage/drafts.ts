import { useRef, useState } from "react";
import type { Draft, Hand } from "./tools.ts";

interface Drafts extends Pick<Hand, "sketch" | "commit"> {
  /** Those that wait for the server's answer, then the one in hand. */
  shown: Draft[];
  /** Input can outrun renders, so the tools read this and only the picture reads `shown`. */
  inHand(): Draft | null;
}

export function useDrafts(onDraft: ((draft: Draft | null) => void) | undefined): Drafts {
  const latest = useRef<Draft | null>(null);
  const [draft, setDraft] = useState<Draft | null>(null);
  const [sent, setSent] = useState<Draft[]>([]);
  const exchange = (next: Draft | null): Draft | null => {
    const before = latest.current;
    latest.current = next;
    setDraft(next);
    return before;
  };
  return {
    shown: draft ? [...sent, draft] : sent,
    inHand: () => latest.current,
    sketch(next) {
      if (exchange(next) || next) onDraft?.(next);
    },
    commit(outcome) {
      const done = exchange(null);
      if (done) setSent((waiting) => [...waiting, done]);
      void Promise.resolve(outcome).then(() => {
        setSent((waiting) => waiting.filter((other) => other !== done));
        if (!latest.current) onDraft?.(null);
      });
    },
  };
}
