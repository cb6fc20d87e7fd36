import "./shared.css";
import type { ReactNode } from "react";

/** A team's emoji on its badge, which is blank without a look. The team's name stands near, so it is not read out. */
export function Avatar({ emoji, look }: { emoji: string; look: number | null }): ReactNode {
  return (
    <span className="avatar" data-look={look} aria-hidden="true">
      {emoji}
    </span>
  );
}
