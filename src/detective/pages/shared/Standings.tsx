import "./shared.css";
import type { ComponentProps, ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { STAGES } from "../../case/case.ts";
import { figure, words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import { Avatar } from "./Avatar.tsx";

interface ScoreTableProps {
  className: string;
  rows: Row[];
  /** Leaves out the stages. */
  brief: boolean;
  rowProps(row: Row, index: number): ComponentProps<"tr">;
  /** What stands in a row's first and last cells, where these move. */
  place?(row: Row): ReactNode;
  total?(row: Row): ReactNode;
  /** What names a row's team. */
  children(row: Row): ReactNode;
}

export function ScoreTable({ className, rows, brief, rowProps, place, total, children }: ScoreTableProps): ReactNode {
  const scored = STAGES.filter((stage) => rows[0]?.stages[stage - 1] !== null);
  // A lone stage would only repeat the total.
  const stages = brief || scored.length < 2 ? [] : scored;
  return (
    <table className={`figure ${className}`}>
      <thead>
        <tr>
          <th>{words("place")}</th>
          <th className="who">{words("team")}</th>
          {stages.map((stage) => (
            <th key={stage}>{words("stage", { stage })}</th>
          ))}
          <th>{words("total")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.team} data-place={row.place} {...rowProps(row, index)}>
            <td>{place ? place(row) : row.place}</td>
            <th scope="row" className="who">
              {children(row)}{" "}
            </th>
            {stages.map((stage) => (
              <td key={stage}>{figure(row.stages[stage - 1] ?? 0)}</td>
            ))}
            <td>{total ? total(row) : figure(row.total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ rows, own, brief }: { rows: Row[]; own?: string; brief: boolean }): ReactNode {
  const rowProps = ({ team }: Row): ComponentProps<"tr"> => ({ "aria-current": team === own || undefined });
  return (
    <ScoreTable className="standings" rows={rows} brief={brief} rowProps={rowProps}>
      {({ name, emoji, look, tieBreak }) => (
        <span className="entrant" title={name}>
          <Avatar emoji={emoji} look={look} />
          <span>{isolate(name)}</span>
          {tieBreak && <span className="badge">{words("tieBreak")}</span>}
        </span>
      )}
    </ScoreTable>
  );
}
