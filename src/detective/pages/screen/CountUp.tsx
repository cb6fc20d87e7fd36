import { type ReactNode, useEffect, useRef, useState } from "react";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import { figure } from "../../locales/game.ts";

// Each step lays out text, which sixty rows on a weak TV cannot do in every frame.
const STEPS = 14;
const STEP_MS = 90;

/** A number that counts its way to each new value. */
export function CountUp({ value }: { value: number }): ReactNode {
  const [shown, setShown] = useState(value);
  const reached = useRef(value);
  useEffect(() => {
    const from = reached.current;
    if (from === value) return;
    let step = 0;
    const timer = setInterval(() => {
      if (++step === STEPS) clearInterval(timer);
      reached.current = Math.round(from + ((value - from) * step) / STEPS);
      setShown(reached.current);
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [value]);
  return figure(prefersReducedMotion() ? value : shown);
}
