import { type ReactNode, useEffect, useState } from "react";
import { useServerTime } from "../../live/client/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Modal.tsx";
import { translator } from "../../ui/translator.ts";
import { CAPTAIN_IDLE_MS, CAPTAIN_WARNING_MS } from "../rules/limits.ts";
import { liveStage } from "../rules/position.ts";
import { timeLeft } from "../shared/Countdown.tsx";
import { useTable } from "./seat.ts";

const ACTIVITY = ["pointerdown", "scroll", "wheel", "keydown", "input"];
/** Only the captain's activity decides anything; the others' feeds the host's idle alarm. */
const SIGNAL_MS = { captain: 5000, mate: 30_000 };

const t = translator({
  stillHere: { ru: "Капитан, вы ещё здесь?", en: "Captain, still here?" },
  here: { ru: "Я здесь", en: "I'm here" },
  idle: { ru: "Капитан неактивен больше минуты", en: "The captain has been idle for over a minute" },
  take: { ru: "Стать капитаном", en: "Become captain" },
  takeHelp: {
    ru: "Бланк перейдёт к вам, черновик сохранится. Команда и ведущий это увидят.",
    en: "The form passes to you with its draft. Your team and the host will be told.",
  },
  notNow: { ru: "Не сейчас", en: "Not now" },
  takeYes: { ru: "Да, я капитан", en: "Yes, take over" },
});

/** Reports activity at once, and again at the end of a burst, so that the server never thinks it older than it is. */
function useActivity(): void {
  const { phone, isCaptain } = useTable();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let again = false;
    const active = (): void => {
      again = timer !== undefined;
      if (again) return;
      phone.signalActivity();
      timer = setTimeout(
        () => {
          timer = undefined;
          if (again) active();
        },
        SIGNAL_MS[isCaptain ? "captain" : "mate"],
      );
    };
    for (const type of ACTIVITY) addEventListener(type, active, { capture: true, passive: true });
    return () => {
      clearTimeout(timer);
      for (const type of ACTIVITY) removeEventListener(type, active, { capture: true });
    };
  }, [phone, isCaptain]);
}

function useCaptainIdleMs(): number {
  const { phone, attendance } = useTable();
  return useServerTime(phone) - attendance.captainActiveAt;
}

export function TakeCaptaincy(): ReactNode {
  const { phone, team } = useTable();
  const [asking, setAsking] = useState(false);
  const idle = useCaptainIdleMs() >= CAPTAIN_IDLE_MS;
  const take = (): unknown => phone.send({ type: "take-captaincy", term: team.term });
  return (
    <>
      <Button compact icon="crown" disabled={!idle} onClick={() => setAsking(true)}>
        {t("take")}
      </Button>
      {asking && (
        <Confirm title={`${t("take")}?`} action={t("takeYes")} onConfirm={take} onClose={() => setAsking(false)}>
          {t("takeHelp")}
        </Confirm>
      )}
    </>
  );
}

export function CaptainWatch(): ReactNode {
  const { room, team, phone, isCaptain, connection, attendance } = useTable();
  const [dismissedFor, dismiss] = useState<number | null>(null);
  const idleMs = useCaptainIdleMs();
  useActivity();
  const stage = liveStage(room.position);
  const hasTime = room.timer !== null && timeLeft(room.timer, team.deadline, phone.now()) > 0;
  const filling = stage !== null && hasTime && !team.handIns[stage];
  if (!filling || team.members.length < 2 || connection !== "online") return null;
  if (idleMs < (isCaptain ? CAPTAIN_WARNING_MS : CAPTAIN_IDLE_MS)) return null;
  if (dismissedFor === attendance.captainActiveAt && !isCaptain) return null;
  return (
    <div className="banner floating" role="alert">
      <span className="grow">{t(isCaptain ? "stillHere" : "idle")}</span>
      {isCaptain ? (
        <Button compact look="primary" onClick={() => phone.signalActivity()}>
          {t("here")}
        </Button>
      ) : (
        <>
          <TakeCaptaincy />
          <Button compact look="quiet" onClick={() => dismiss(attendance.captainActiveAt)}>
            {t("notNow")}
          </Button>
        </>
      )}
    </div>
  );
}
