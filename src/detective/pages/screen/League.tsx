import "./board.css";
import type { ComponentProps, ReactNode } from "react";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import { words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import { ScoreTable } from "../shared/Standings.tsx";
import { type BoardGrid, cellOf } from "./board-grid.ts";
import { CountUp } from "./CountUp.tsx";
import type { Movement } from "./movement.ts";
import { TeamName } from "./TeamName.tsx";
import { t } from "./words.ts";

/** The steps by which a table moves. The points are added first, and then the rows sort themselves. */
export const STEP = { before: 0, counting: 1, sorting: 2, sorted: 3 };

const TRAVEL = { duration: 1500, easing: "cubic-bezier(0.6, 0, 0.2, 1)" };
const GUTTER_REM = 1.2;

const stood = new WeakMap<HTMLElement, string>();

/** A CSS transition would not do: it is lost on a row that React has moved among its siblings. */
function travel(row: HTMLElement | null): void {
  if (!row) return;
  const [from, to] = [stood.get(row), row.style.transform];
  stood.set(row, to);
  if (from && from !== to && !prefersReducedMotion()) row.animate({ transform: [from, to] }, TRAVEL);
}

export function Climb({ places }: { places: number }): ReactNode {
  return (
    <span className="climb" data-way={Math.sign(places)}>
      {places !== 0 && (
        <>
          <span className="unseen">{t(places > 0 ? "up" : "down")} </span>
          {Math.abs(places)}
        </>
      )}
    </span>
  );
}

export function barWidth(total: number, best: number): string {
  return `${(100 * Math.max(0, total)) / Math.max(1, best)}%`;
}

export function TieBreak({ row }: { row: Row }): ReactNode {
  return row.tieBreak && <span className="badge">{words("tieBreak")}</span>;
}

interface Props {
  rows: Row[];
  grid: BoardGrid;
  /** The total that fills a row's whole bar. */
  best: number;
  /** With a column for each stage. */
  detailed?: boolean;
  movement?: Movement;
  step?: number;
}

/** A table in columns, whose rows travel whenever their places change. */
export function League({ rows, grid, best, detailed = false, movement, step = STEP.sorted }: Props): ReactNode {
  const before = (row: Row, until: number) => (step < until ? movement?.before.get(row.team) : undefined);
  const placeOf = (row: Row): number | null => (before(row, STEP.sorted) ?? row).place;
  const totalOf = (row: Row): number => (before(row, STEP.counting) ?? row).total;
  const climbOf = (row: Row): number => movement?.climbs.get(row.team) ?? 0;
  const anyMoved = rows.some((row) => climbOf(row) !== 0);
  const rowProps = (team: Row, index: number): ComponentProps<"tr"> & { "data-place": number | null } => {
    const { column, row } = cellOf(grid, before(team, STEP.sorting)?.slot ?? index);
    return {
      "data-place": placeOf(team),
      ref: (element) => travel(element),
      style: {
        width: `calc((100% - ${(grid.columns - 1) * GUTTER_REM}rem) / ${grid.columns})`,
        height: `${100 / grid.rows}%`,
        transform: `translate(calc(${column * 100}% + ${column * GUTTER_REM}rem), ${row * 100}%)`,
        // Those who climb pass in front of those who fall.
        zIndex: rows.length - index,
        backgroundSize: `${barWidth(totalOf(team), best)} 100%`,
      },
    };
  };
  return (
    <div
      className="league"
      data-columns={grid.columns}
      data-detailed={detailed}
      data-sorted={step >= STEP.sorted}
      style={{ maxHeight: `${grid.heightRem}rem`, fontSize: `${grid.fontRem}rem` }}
    >
      <ScoreTable
        className="ranking"
        rows={rows}
        brief={!detailed}
        rowProps={rowProps}
        place={placeOf}
        total={(row) => <CountUp value={totalOf(row)} />}
      >
        {(row) => (
          <>
            <TeamName team={row}>
              <TieBreak row={row} />
            </TeamName>
            {anyMoved && <Climb places={climbOf(row)} />}
          </>
        )}
      </ScoreTable>
    </div>
  );
}
