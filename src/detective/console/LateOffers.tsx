import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { translator } from "../../ui/translator.ts";
import { spell } from "../rules/answers.ts";
import { SURE } from "../rules/bet.ts";
import type { LateOffer } from "../rules/game.ts";
import { clockTime, fieldName, words } from "../words/game.ts";
import { useDesk } from "./seat.ts";

/** A room whose Wi-Fi returns late sends dozens, which would bury the teams. */
const IN_SIGHT = 2;

const t = translator({
  title: { ru: "{{team}}: ответы этапа {{stage}} пришли поздно", en: "{{team}}: answers to stage {{stage}} came late" },
  times: {
    ru: "По словам телефона, введены в {{made}}; получены в {{received}}.",
    en: "The phone says they were made at {{made}}; they arrived at {{received}}.",
  },
  more: { ru: "Ещё опоздавшие ответы: {{count}}", en: "More late answers: {{count}}" },
  accept: { ru: "Засчитать", en: "Count them" },
  decline: { ru: "Отклонить", en: "Decline" },
});

function Offer({ offer: { team, stage, answers, madeAt, receivedAt } }: { offer: LateOffer }): ReactNode {
  const { case: played, marking, teamName, send } = useDesk();
  const counted = marking.sheets[team]?.[stage]?.answers ?? {};
  const changed = played.stages[stage].fields.filter(
    ({ id }) => JSON.stringify(answers[id]) !== JSON.stringify(counted[id]),
  );
  const settle = (accept: boolean): void => send({ type: "settle-late", team, stage, accept });
  return (
    <section className="banner">
      <div className="grow">
        <strong>{t("title", { team: teamName(team), stage })}</strong>
        <p className="muted small">{t("times", { made: clockTime(madeAt), received: clockTime(receivedAt) })}</p>
        {changed.map((field) => {
          const answer = answers[field.id];
          return (
            <p key={field.id} className="small">
              {fieldName(played, field.id)}: {answer ? spell(field, answer) : words("noAnswer")}
            </p>
          );
        })}
        {SURE in answers && <span className="badge brass">{words("sure")}</span>}
      </div>
      <Button compact look="approve" onClick={() => settle(true)}>
        {t("accept")}
      </Button>
      <Button compact onClick={() => settle(false)}>
        {t("decline")}
      </Button>
    </section>
  );
}

export function LateOffers(): ReactNode {
  const offers = useDesk().controls.offers.map((offer) => <Offer key={`${offer.team} ${offer.stage}`} offer={offer} />);
  return (
    <>
      {offers.slice(0, IN_SIGHT)}
      {offers.length > IN_SIGHT && (
        <details className="fold">
          <summary>{t("more", { count: offers.length - IN_SIGHT })}</summary>
          <div className="stack">{offers.slice(IN_SIGHT)}</div>
        </details>
      )}
    </>
  );
}
