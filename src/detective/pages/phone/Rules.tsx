import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { STAGES } from "../../case/case.ts";
import { figure, stageName, words } from "../../locales/game.ts";
import { ruleCards } from "../shared/rule-cards.ts";
import { usePhone } from "./context.ts";

const t = translator("rules");

export function Rules(): ReactNode {
  const { points, sure, hintPrice, tieBreak } = usePhone().room.scheme;
  const scheme = [
    ...STAGES.map((stage) => [stageName(stage), figure(points[stage])]),
    ...(sure ? [[t("sure"), `${figure(sure.points, true)} / ${figure(-sure.penalty)}`]] : []),
    [words("hint"), figure(-hintPrice)],
  ];
  return (
    <>
      <ul className="stack rule-cards">
        {ruleCards({ sure }).map(({ icon, title, more }) => (
          <li key={icon} className="card">
            <Icon name={icon} />
            <div>
              <strong>{title}</strong>
              <p className="muted small">{more}</p>
            </div>
          </li>
        ))}
      </ul>
      <section className="card stack">
        <h2>{t("scoring")}</h2>
        <dl className="lines">
          {scheme.map(([name, value]) => (
            <div key={name} className="row">
              <dt className="grow">{name}</dt>
              <dd className="points figure">{value}</dd>
            </div>
          ))}
        </dl>
        {tieBreak && <p className="muted small">{t("tieBreak")}</p>}
      </section>
    </>
  );
}
