import "./board.css";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { ScoreTable } from "../shared/Standings.tsx";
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

export function Ranking({ rows, best, large, countdown = false }: RankingProps): ReactNode {
  const rowProps = ({ total }: Row, index: number): ComponentProps<"tr"> => ({
    style: {
      animationDelay: `${countdown ? (rows.length - 1 - index) * ROW_DELAY_MS.countdown : index * ROW_DELAY_MS.page}ms`,
      backgroundSize: `${(100 * Math.max(0, total)) / Math.max(1, best)}% 0.07em`,
    },
  });
  return (
    <ScoreTable className={large ? "ranking large" : "ranking"} rows={rows} brief={countdown} rowProps={rowProps}>
      {({ name, emoji, look, tieBreak }) => (
        <>
          <Avatar emoji={emoji} look={look} />
          <Fit>
            <span className="typed-name">{isolate(name)}</span>{" "}
            {tieBreak && <span className="badge">{words("tieBreak")}</span>}
          </Fit>
        </>
      )}
    </ScoreTable>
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
