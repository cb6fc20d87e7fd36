import type { ReactNode } from "react";
import { Icon } from "../../../ui/Icon.tsx";
import { translator } from "../../../ui/translator.ts";
import { STAGES } from "../../case/case.ts";
import { figure, stageName, words } from "../../locales/game.ts";
import { useTable } from "./seat.ts";

const t = translator({
  search: { ru: "Интернет и нейронки разрешены", en: "Search and AI are allowed" },
  searchMore: { ru: "Ищите что угодно: дело рассчитано на это.", en: "Look up anything: the case expects it." },
  lock: { ru: "Ответ этапа финален", en: "A stage's answer is final" },
  lockMore: { ru: "После «Сдать» изменить ничего нельзя.", en: "Nothing can change after you hand in." },
  star: { ru: "Уверен = ×2 или штраф", en: "Sure = double or a penalty" },
  starMore: {
    ru: "На ставке можно рискнуть: +{{points}} или −{{penalty}}.",
    en: "On the bet you can risk it: +{{points}} or −{{penalty}}.",
  },
  bulb: { ru: "Подсказка стоит баллов", en: "A hint costs points" },
  bulbMore: { ru: "На ставке её можно купить один раз.", en: "You can buy it once, on the bet." },
  crown: { ru: "Бланк сдаёт капитан", en: "The captain hands in" },
  crownMore: {
    ru: "Остальные читают документы и видят бланк вживую.",
    en: "The others read the documents and see the form live.",
  },
  clock: { ru: "Заполняйте по ходу", en: "Fill in as you go" },
  clockMore: { ru: "В 0:00 черновик сдаётся сам.", en: "At 0:00 your draft is handed in for you." },
  scoring: { ru: "Как считаются баллы", en: "How points are scored" },
  sure: { ru: "Ставка с «Уверен»", en: "A “sure” bet" },
  tieBreak: {
    ru: "При равенстве выше тот, кто раньше сдал этап 4.",
    en: "In a tie, the earlier stage-4 hand-in wins.",
  },
});

export function Rules(): ReactNode {
  const { points, sure, hintPrice, tieBreak } = useTable().room.scheme;
  const scheme = [
    ...STAGES.map((stage) => [stageName(stage), figure(points[stage])]),
    ...(sure ? [[t("sure"), `${figure(sure.points, true)} / ${figure(-sure.penalty)}`]] : []),
    [words("hint"), figure(-hintPrice)],
  ];
  return (
    <div className="stack">
      <ul className="stack rule-cards">
        {(["search", "lock", sure ? "star" : "bulb", "crown", "clock"] as const).map((rule) => (
          <li key={rule} className="card">
            <Icon name={rule} />
            <div>
              <strong>{t(rule)}</strong>
              <p className="muted small">{t(`${rule}More`, { ...sure })}</p>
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
    </div>
  );
}
