import "./shared.css";
import type { ReactNode } from "react";

/** A team's emoji on its counter. The team's name always stands near, so it is not read out. */
export function Avatar({ emoji }: { emoji: string }): ReactNode {
  return (
    <span className="avatar" aria-hidden="true">
      {emoji}
    </span>
  );
}
