import "./bars.css";
import type { ReactNode } from "react";
import { Icon } from "../../../ui/Icon.tsx";
import { Fit } from "./Fit.tsx";

const DELAY_MS = 90;

export interface LabelledBar {
  label: string;
  teams: number;
  mark?: "right" | "wrong";
}

/** A bar for each answer, as long as its share of the most common one. */
export function Bars({ bars }: { bars: LabelledBar[] }): ReactNode {
  const most = Math.max(1, ...bars.map(({ teams }) => teams));
  return (
    <ul className="tally-bars">
      {bars.map(({ label, teams, mark }, index) => (
        <li key={label} data-mark={mark}>
          <i style={{ transform: `scaleX(${teams / most})`, animationDelay: `${400 + index * DELAY_MS}ms` }} />
          <Fit>{label}</Fit>
          <span className="tick">{mark === "right" && <Icon name="check" />}</span>
          <strong className="figure">{teams}</strong>
        </li>
      ))}
    </ul>
  );
}
