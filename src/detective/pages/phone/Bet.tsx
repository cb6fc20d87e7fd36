import { type ReactNode, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { SURE, YES } from "../../rules/bet.ts";
import type { Answer, Answers } from "../../rules/game.ts";
import { useChange } from "../shared/changes.ts";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { usePhone } from "./context.ts";
import { TwoTaps } from "./TwoTaps.tsx";

const t = translator("bet");

interface Props {
  answers: Answers;
  /** Both are absent for those who may only look. */
  change: ((changes: Record<string, Answer | null>) => void) | undefined;
  handIn: ((answers: Answers) => void) | undefined;
  /** Whether the draft has been received, shown beside the button that hands it in. */
  status: ReactNode;
}

/** "Sure" enters the draft only once confirmed, since the deadline hands the draft in as it stands. */
export function Bet({ answers, change, handIn, status }: Props): ReactNode {
  const { room, team, phone, pending, connection } = usePhone();
  const { sure: stakes, hintPrice: price } = room.scheme;
  const [switched, setSwitched] = useState(false);
  const confirmed = SURE in answers;
  const sure = confirmed || (switched && change !== undefined);
  const flip = (on: boolean): void => {
    setSwitched(on);
    if (confirmed) change?.({ [SURE]: null });
  };
  const hint = useRef<HTMLParagraphElement>(null);
  useChange(team.hint !== null, () => hint.current?.scrollIntoView({ block: "nearest" }));
  const place = (): void => handIn?.(sure && answers.bet ? { ...answers, [SURE]: YES } : answers);
  const buying = pending.some(({ command }) => command.type === "buy-hint");
  return (
    <>
      {stakes && (
        <div className="card stack risk">
          <Switch
            label={<strong>{t("sure", stakes)}</strong>}
            checked={sure}
            disabled={!change}
            onChange={({ target }) => flip(target.checked)}
          />
          {sure && !confirmed && (
            <Button look="danger" onClick={() => change?.({ [SURE]: YES })}>
              {t("confirm", stakes)}
            </Button>
          )}
        </div>
      )}
      {team.hint && (
        <p className="banner" ref={hint}>
          <Icon name="bulb" /> <strong>{t("hint", { price: team.hint.price })}</strong> <span>{team.hint.text}</span>
        </p>
      )}
      {!team.hint && change && (
        <TwoTaps
          icon="bulb"
          disabled={buying}
          again={t("again", { price })}
          onConfirm={() => phone.send({ type: "buy-hint", term: team.term })}
        >
          {t("buy", { price })}
        </TwoTaps>
      )}
      {buying && change && connection !== "online" && <p className="banner small">{t("coming")}</p>}
      {handIn && (
        <div className="form-foot">
          {status}
          {answers.bet ? (
            <TwoTaps key={JSON.stringify([answers.bet, sure])} look="primary" again={t("placeAgain")} onConfirm={place}>
              {t(sure ? "placeSure" : "place")}
            </TwoTaps>
          ) : (
            <ConfirmButton
              look="primary"
              label={t("place")}
              question={t("placeBlank")}
              yes={t("placeBlankYes")}
              danger
              onConfirm={place}
            >
              {t("noSuspect")}
            </ConfirmButton>
          )}
        </div>
      )}
    </>
  );
}
