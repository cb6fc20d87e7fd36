import "./shared.css";
import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { STAGES, type StageNumber } from "../../case/case.ts";
import { figure, words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import { Avatar } from "./Avatar.tsx";

/** The stages that have a column. A lone one would only repeat the total. */
export function stagesToShow(rows: Row[]): StageNumber[] {
  const scored = STAGES.filter((stage) => rows[0]?.stages[stage - 1] !== null);
  return scored.length > 1 ? scored : [];
}

/** `brief` leaves out the stages, for narrow places. */
export function Standings({ rows, own, brief }: { rows: Row[]; own?: string; brief?: boolean }): ReactNode {
  const stages = brief ? [] : stagesToShow(rows);
  return (
    <table className="standings figure">
      <thead>
        <tr>
          <th>{words("place")}</th>
          <th>{words("team")}</th>
          {stages.map((stage) => (
            <th key={stage}>{words("stage", { stage })}</th>
          ))}
          <th>{words("total")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.team} data-place={row.place} aria-current={row.team === own || undefined}>
            <td>{row.place}</td>
            <th scope="row">
              <span className="entrant" title={row.name}>
                <Avatar emoji={row.emoji} />
                <span>{isolate(row.name)}</span>
                {row.tieBreak && <span className="badge">{words("tieBreak")}</span>}
              </span>
            </th>
            {stages.map((stage) => (
              <td key={stage}>{figure(row.stages[stage - 1] ?? 0)}</td>
            ))}
            <td>{figure(row.total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
