import "./chain.css";
import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import type { Case } from "../../case/case.ts";
import { words } from "../../locales/game.ts";

const t = translator("chain");

/** Documents on the left feed the steps on the right. Rows are of equal height, so edges need no measuring. */
export function Chain({ played: { chain, documents }, essential }: { played: Case; essential: string[] }): ReactNode {
  const [lit, setLit] = useState<number | null>(null);
  if (chain.length === 0) return <p className="muted">{t("empty")}</p>;
  const steps = chain.map((step, index) => ({ ...step, number: index + 1 }));
  // A document stands level with the steps that it feeds, so that few edges cross.
  const cited = documents
    .map((document) => ({ ...document, feeds: steps.filter((step) => step.documents.includes(document.id)) }))
    .filter(({ feeds }) => feeds.length > 0)
    .map((it) => ({ ...it, level: it.feeds.reduce((sum, { number }) => sum + number, 0) / it.feeds.length }))
    .sort((a, b) => a.level - b.level);
  const middle = (index: number, count: number): number => (100 * (index + 0.5)) / count;
  const edges = steps.flatMap(({ number, documents: ids }) =>
    cited.flatMap(({ id }, row) => {
      const [from, to] = [middle(row, cited.length), middle(number - 1, steps.length)];
      return ids.includes(id)
        ? [{ key: `${number} ${id}`, number, d: `M0 ${from}C55 ${from} 45 ${to} 100 ${to}` }]
        : [];
    }),
  );
  return (
    <div className="chain">
      <ul className="chain-documents" aria-hidden="true">
        {cited.map(({ id, name, title, stage, feeds }) => (
          <li key={id}>
            <span data-lit={feeds.some(({ number }) => number === lit)} data-essential={essential.includes(name)}>
              <small>{words("stage", { stage })}</small> {title}
            </span>
          </li>
        ))}
      </ul>
      <div className="chain-edges">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {edges.map(({ key, number, d }) => (
            <path key={key} d={d} data-lit={number === lit} />
          ))}
        </svg>
      </div>
      <ol className="chain-steps">
        {steps.map(({ number, text, documents: ids }) => (
          <li key={number} onPointerEnter={() => setLit(number)} onPointerLeave={() => setLit(null)}>
            <div data-lit={number === lit}>
              <b>{number}</b>
              <p>{text}</p>
              <p className="chain-sources muted small">
                {cited
                  .filter(({ id }) => ids.includes(id))
                  .map(({ title }) => title)
                  .join(" · ")}
              </p>
            </div>
          </li>
        ))}
      </ol>
      {essential.length > 0 && <p className="chain-legend muted small">{t("legend")}</p>}
    </div>
  );
}
