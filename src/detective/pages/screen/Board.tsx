import "./board.css";
import { type ReactNode, useEffect, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { figure, words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { stagesToShow } from "../shared/Standings.tsx";
import { Fit } from "./Fit.tsx";
import { Heading } from "./Title.tsx";
import { t } from "./words.ts";

const ROWS_PER_PAGE = 10;
const PAGE_MS = 8000;
const ROW_DELAY_MS = { page: 60, countdown: 450 };
/** A table of so few rows is set larger. */
const FEW = 5;

interface RankingProps {
  rows: Row[];
  /** The total that fills a row's whole bar. */
  best: number;
  large: boolean;
  /** For the reveal: the rows arrive one by one, from the last place up. */
  countdown?: boolean;
}

export function Ranking({ rows, best, large, countdown }: RankingProps): ReactNode {
  const stages = countdown ? [] : stagesToShow(rows);
  const styleOf = ({ total }: Row, index: number): Record<string, string> => ({
    animationDelay: `${countdown ? (rows.length - 1 - index) * ROW_DELAY_MS.countdown : index * ROW_DELAY_MS.page}ms`,
    backgroundSize: `${(100 * Math.max(0, total)) / Math.max(1, best)}% 0.07em`,
  });
  return (
    <table className="ranking figure" data-large={large}>
      <thead>
        <tr>
          <th>
            <span className="unseen">{words("place")}</span>
          </th>
          <th className="who">
            <span className="unseen">{words("team")}</span>
          </th>
          {stages.map((stage) => (
            <th key={stage}>{words("stage", { stage })}</th>
          ))}
          <th>{words("total")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.team} data-place={row.place} style={styleOf(row, index)}>
            <td>{row.place}</td>
            <th scope="row" className="who">
              <Avatar emoji={row.emoji} />
              <Fit>
                <span className="typed-name">{isolate(row.name)}</span>{" "}
                {row.tieBreak && <span className="badge">{words("tieBreak")}</span>}
              </Fit>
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

/** The whole table, which turns its own pages. */
export function Board({ above, title, rows }: { above: string; title: string; rows: Row[] }): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_PER_PAGE));
  const from = (turns % pages) * ROWS_PER_PAGE;
  const page = rows.slice(from, from + ROWS_PER_PAGE);
  const range = t("page", { from: from + 1, to: from + page.length, all: rows.length });
  return (
    <div className="board">
      <Heading above={pages > 1 ? `${above} · ${range}` : above} title={title} />
      <Ranking key={from} rows={page} best={rows[0]?.total ?? 0} large={rows.length <= FEW} />
    </div>
  );
}
