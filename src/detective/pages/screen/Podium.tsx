import "./reveal.css";
import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { inPoints, placeName, words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Fit } from "./Fit.tsx";
import { Name } from "./reveal/Name.tsx";
import { t } from "./words.ts";

/** Multiples of an irrational number scatter evenly, and the same way on every render. */
const CONFETTI = Array.from({ length: 70 }, (_, piece) => ({
  left: `${100 * ((piece * Math.SQRT2) % 1)}%`,
  animationDelay: `${0.6 + 5 * ((piece * Math.E) % 1)}s`,
  animationDuration: `${4 + 3 * ((piece * Math.sqrt(3)) % 1)}s`,
}));

function Celebration(): ReactNode {
  return (
    <>
      <span className="rays" />
      <span className="confetti">
        {CONFETTI.map((piece) => (
          <i key={piece.left} style={piece} />
        ))}
      </span>
    </>
  );
}

/** The team that has just been named. */
export function Named({ row, withPlace }: { row: Row; withPlace?: boolean }): ReactNode {
  return (
    <div className="named" data-place={row.place}>
      <Fit className="headline">
        <h1>
          <span className="typed-name">
            <Name name={isolate(row.name)} />
          </span>
        </h1>
      </Fit>
      <p className="figure">
        {withPlace && `${placeName(row.place)} · `}
        {inPoints(row.total)}
        {row.tieBreak && ` · ${words("tieBreak")}`}
      </p>
    </div>
  );
}

export function Podium({ steps, named }: { steps: (Row | null)[]; named: Row[] }): ReactNode {
  const [latest] = named;
  const step = (row: Row | null, index: number): ReactNode => (
    <li key={index} data-place={row?.place ?? index + 1} data-taken={row !== null}>
      <Avatar key={row?.team} emoji={row?.emoji ?? "?"} look={row?.look ?? null} />
      <div className="plinth">
        <strong>
          <span className="unseen">{words("place")} </span>
          {row?.place ?? index + 1}
        </strong>
        {row && (
          <Fit>
            <span className="typed-name">
              <Name name={isolate(row.name)} />
            </span>
          </Fit>
        )}
      </div>
    </li>
  );
  return (
    <div className="podium">
      {latest?.place === 1 && <Celebration />}
      {latest ? (
        <div className="just-named" data-count={named.length} data-winner={latest.place === 1}>
          {named.map((row) => (
            <Named key={row.team} row={row} withPlace />
          ))}
        </div>
      ) : (
        <h1 className="suspense">{t("suspense")}</h1>
      )}
      <ol>{steps.map(step)}</ol>
    </div>
  );
}
