import "./rules.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { STAGES } from "../../case/case.ts";
import { figure, kindName, stageName, words } from "../../locales/game.ts";
import type { RoomView } from "../../rules/views/room.ts";
import { ruleCards } from "../shared/rule-cards.ts";
import { Fit } from "./Fit.tsx";
import { Ticket } from "./Ticket.tsx";
import { t } from "./words.ts";

const ruleWords = translator("rules");

export function Rules({ room }: { room: RoomView }): ReactNode {
  const { position, scheme } = room;
  const prices = [
    ...STAGES.map((stage) => [kindName(stage), figure(scheme.points[stage])]),
    [words("hint"), figure(-scheme.hintPrice)],
  ];
  return (
    <div className="house-rules">
      {position.at === "LOBBY" && <Ticket room={room} />}
      {position.at === "STAGE" && (
        <Fit className="rules-stage">
          <p className="muted">{t("comingUp")}</p>
          <p className="eyebrow">{stageName(position.stage)}</p>
          <p className="rules-stage-title">{room.stageTitle}</p>
        </Fit>
      )}
      <Fit className="rules-list">
        <h1>{t("rules")}</h1>
        <ul>
          {ruleCards(scheme).map(({ icon, title, more }) => (
            <li key={icon}>
              <Icon name={icon} />
              <p>
                <strong>{title}</strong> {more}
              </p>
            </li>
          ))}
        </ul>
        <dl className="figure" aria-label={ruleWords("scoring")}>
          {prices.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {scheme.tieBreak && <p className="muted">{ruleWords("tieBreak")}</p>}
      </Fit>
    </div>
  );
}
