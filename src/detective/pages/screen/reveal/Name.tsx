import "./theatre.css";
import type { ReactNode } from "react";

const ENDLESS_WORD = /[^\s-]{17}/u;

/** A name inside a `Fit`. An ordinary word shrinks to stay whole, and an endless one breaks. */
export function Name({ name }: { name: string }): ReactNode {
  return <span className={ENDLESS_WORD.test(name) ? "endless" : undefined}>{name}</span>;
}
