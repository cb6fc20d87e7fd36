import "./shared.css";
import type { CSSProperties, ReactNode } from "react";
import { badgeOf } from "./looks.ts";

const SIDES = ["0.02em 0", "-0.02em 0", "0 0.02em", "0 -0.02em"];

function styleOf(look: number): CSSProperties {
  const { src, ink, edge } = badgeOf(look);
  return { backgroundImage: `url("${src}")`, color: ink, textShadow: SIDES.map((side) => `${side} ${edge}`).join() };
}

/** A team's emoji on its badge, which is blank without a look. The team's name stands near, so it is not read out. */
export function Avatar({ emoji, look }: { emoji: string; look: number | null }): ReactNode {
  return (
    <span className="avatar" data-look={look} aria-hidden="true">
      <span style={look === null ? undefined : styleOf(look)}>{emoji}</span>
    </span>
  );
}
