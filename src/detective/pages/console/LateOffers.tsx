import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fold } from "../../../ui/form-parts.tsx";
import { clockTime } from "../../locales/game.ts";
import type { Offer } from "../../rules/game.ts";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { AnswerList } from "./AnswerList.tsx";
import { useConsole } from "./context.ts";

/** A room whose Wi-Fi returns late sends dozens, which would bury the teams. */
const IN_SIGHT = 2;

const t = translator("lateOffers");

function LateOffer({ offer: { id, team, stage, answers, madeAt, receivedAt } }: { offer: Offer }): ReactNode {
  const { marking, teamName, send } = useConsole();
  const counted = marking.sheets[team]?.[stage]?.answers ?? {};
  const settle = (accept: boolean): void => send({ type: "settle-late", team, stage, offer: id, accept });
  return (
    <section className="banner">
      <div className="grow">
        <strong>{t("title", { team: teamName(team), stage })}</strong>
        <p className="muted small">{t("times", { made: clockTime(madeAt), received: clockTime(receivedAt) })}</p>
        <AnswerList stage={stage} answers={answers} rival={{ answers: counted, is: "over" }} />
      </div>
      <div className="row">
        <Button compact look="approve" onClick={() => settle(true)}>
          {t("accept")}
        </Button>
        <ConfirmButton compact label={t("decline")} danger onConfirm={() => settle(false)}>
          <p>{t("declineHelp", { team: teamName(team) })}</p>
          <AnswerList stage={stage} answers={answers} />
        </ConfirmButton>
      </div>
    </section>
  );
}

export function LateOffers(): ReactNode {
  const offers = useConsole().controls.offers.map((offer) => (
    <LateOffer key={`${offer.team} ${offer.stage} ${offer.id}`} offer={offer} />
  ));
  const rest = offers.slice(IN_SIGHT);
  return (
    <>
      {offers.slice(0, IN_SIGHT)}
      {rest.length > 0 && <Fold title={t("more", { count: rest.length })}>{rest}</Fold>}
    </>
  );
}
