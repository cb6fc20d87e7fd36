import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { inPoints, ordinal } from "../../locales/game.ts";
import { usePhone } from "./context.ts";
import { FieldLine } from "./FieldLine.tsx";

const MOST_SHOWN = 3;

const t = translator("debrief");

export function Debrief(): ReactNode {
  const { board, team, results, materials } = usePhone();
  const own = board.rows.find((row) => row.team === team.id);
  if (!own) return null;
  const above = board.rows.filter(({ place }) => place < own.place).at(-1);
  const misses = results
    .flatMap(({ stage, fields }) => fields.map((result) => ({ stage, result })))
    .filter(({ result }) => result.mark.state === "wrong");
  const worth = ({ stage, result }: (typeof misses)[number]): number =>
    materials.stages[stage - 1]?.fields.find(({ id }) => id === result.field)?.points ?? 0;
  const nearest = misses
    .sort((a, b) => Number(b.result.truth?.near) - Number(a.result.truth?.near) || worth(b) - worth(a))
    .slice(0, MOST_SHOWN);
  if (!above && nearest.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("close")}</h2>
      {above && (
        <strong className="points">
          {t(above.total > own.total ? "short" : "tie", {
            place: ordinal(above.place),
            points: inPoints(above.total - own.total),
          })}
        </strong>
      )}
      <ul className="lines">
        {nearest.map(({ stage, result }) => (
          <FieldLine key={result.field} stage={stage} result={result} />
        ))}
      </ul>
    </section>
  );
}
