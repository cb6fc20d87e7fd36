import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useKeys } from "../../../ui/keys.ts";
import type { StageNumber } from "../../case/case.ts";
import { words } from "../../locales/game.ts";
import { Countdown } from "../shared/Countdown.tsx";
import { useConsole } from "./context.ts";

const t = translator("intervals");

const BREAK_MINUTES = [5, 10, 15, 20];

export function RulesSwitch(): ReactNode {
  const { show, send } = useConsole();
  const toggle = (): void => send({ type: "show-rules", on: !show.rules });
  useKeys({ KeyR: toggle });
  const label = (
    <>
      {t("rules")}{" "}
      <span aria-hidden="true">
        <kbd>R</kbd>
      </span>
    </>
  );
  return <Switch label={label} checked={show.rules} onChange={toggle} />;
}

export function Break({ stage }: { stage: StageNumber }): ReactNode {
  const { room, host, send } = useConsole();
  const { breakEndsAt } = room;
  const call = (minutes: number) => (): void => send({ type: "set-break", stage, minutes });
  return (
    <section className="card row" aria-label={words("break")}>
      <strong className="grow">
        <Icon name="clock" /> {words("break")}{" "}
        {breakEndsAt !== null && <Countdown client={host} timer={{ endsAt: breakEndsAt, pausedAt: null }} />}
      </strong>
      {BREAK_MINUTES.map((minutes) => (
        <Button key={minutes} compact onClick={call(minutes)}>
          {t("minutes", { minutes })}
        </Button>
      ))}
      <Button compact icon="stop" disabled={breakEndsAt === null} onClick={call(0)}>
        {t("endBreak")}
      </Button>
    </section>
  );
}
