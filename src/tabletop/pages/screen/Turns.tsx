import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { TurnOrder } from "../../rules/initiative.ts";
import { Portrait } from "../controls/Portrait.tsx";
import { url } from "./client.ts";

const MOST_TURNS = 10;

const t = translator("turns");

/** A long list starts from whoever acts. */
export function Turns({ order: { round, rows } }: { order: TurnOrder }): ReactNode {
  const acting = rows.findIndex((row) => row.acting);
  const first = rows.length > MOST_TURNS ? Math.max(0, acting) : 0;
  return (
    <section className="turns" aria-label={t("initiative")}>
      <h2>{t("round", { round })}</h2>
      <ol>
        {[...rows.slice(first), ...rows.slice(0, first)].slice(0, MOST_TURNS).map((row) => (
          <li key={row.id} aria-current={row.acting}>
            <Portrait face={row} url={url} />
            <span>{row.name}</span>
          </li>
        ))}
      </ol>
      {rows.length > MOST_TURNS && <p className="muted">{t("more", { number: rows.length - MOST_TURNS })}</p>}
    </section>
  );
}
