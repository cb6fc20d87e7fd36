import "./shared.css";
import type { ReactNode } from "react";
import { badgeOf } from "./looks.ts";

/** A team's emoji on its badge, which is blank without a look. The team's name stands near, so it is not read out. */
export function Avatar({ emoji, look }: { emoji: string; look: number | null }): ReactNode {
  const badge = look === null ? null : badgeOf(look);
  return (
    <span className="avatar" data-look={look} aria-hidden="true">
      <span style={badge ? { backgroundImage: `url("${badge.src}")`, color: badge.ink } : undefined}>{emoji}</span>
    </span>
  );
}
