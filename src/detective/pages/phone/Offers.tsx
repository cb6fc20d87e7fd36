import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { toggled } from "../../../ui/toggled.ts";
import type { StageNumber } from "../../case/case.ts";
import { nameWithSuspect } from "../../locales/game.ts";
import { isBlank, only } from "../../rules/answers.ts";
import type { TeamView } from "../../rules/views/phone.ts";
import { AnswerLine } from "../shared/AnswerLine.tsx";
import { usePhone } from "./context.ts";
import { predict } from "./prediction.ts";

const t = translator("offers");

function Offer({ stage, offer }: { stage: StageNumber; offer: TeamView["offers"][number] }): ReactNode {
  const { team, materials, draft, pending, phone, isCaptain, nickname } = usePhone();
  const [taken, setTaken] = useState<string[] | null>(null);
  const { answers } = predict(draft, pending, stage, team.term);
  const differs = (id: string): boolean =>
    id in offer.answers && JSON.stringify(only(offer.answers, [id])) !== JSON.stringify(only(answers, [id]));
  const fields = materials.stages[stage - 1]?.fields.filter(({ id }) => differs(id)) ?? [];
  const settled = pending.some(({ command }) => command.type === "settle-offer" && command.offer === offer.id);
  if (fields.length === 0 || settled) return null;
  const settle = (take: string[]): unknown =>
    phone.send({ type: "settle-offer", stage, term: team.term, madeAt: phone.now(), offer: offer.id, take });
  const forBlanks = fields.map(({ id }) => id).filter((id) => isBlank(answers[id]));
  return (
    <div className="banner" role="status">
      <span className="grow">
        {t("came", { name: nickname(offer.device) || t("someone"), count: fields.length })}.{" "}
        {isCaptain || t("captainDecides")}
      </span>
      {isCaptain && (
        <Button compact look="primary" onClick={() => setTaken(forBlanks)}>
          {t("look")}
        </Button>
      )}
      {taken && (
        <Modal title={t("title")} onClose={() => setTaken(null)}>
          <p className="muted small">{t("help")}</p>
          {fields.map((field) => (
            <Switch
              key={field.id}
              label={
                <AnswerLine
                  field={field}
                  name={nameWithSuspect(field, materials.suspects)}
                  answers={offer.answers}
                  rival={{ answers, is: "over" }}
                />
              }
              checked={taken.includes(field.id)}
              onChange={() => setTaken(toggled(taken, field.id))}
            />
          ))}
          <div className="actions pinned">
            <Button look={taken.length > 0 ? "primary" : "danger"} onClick={() => settle(taken)}>
              {t(taken.length > 0 ? "take" : "decline")}
            </Button>
          </div>
        </Modal>
      )}
    </div>
  );
}

/** Answers that a former captain's phone sent after the role had passed on. */
export function Offers({ stage }: { stage: StageNumber }): ReactNode {
  return usePhone().team.offers.map((offer) => <Offer key={offer.id} stage={stage} offer={offer} />);
}
