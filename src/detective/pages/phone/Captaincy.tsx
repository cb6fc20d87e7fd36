import { type ReactNode, useState } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { CAPTAIN_IDLE_MS, CAPTAIN_WARNING_MS } from "../../rules/limits.ts";
import { liveStage } from "../../rules/position.ts";
import { timeLeft } from "../shared/Countdown.tsx";
import { useChange } from "../shared/changes.ts";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { useSettling } from "../shared/settling.ts";
import { usePhone } from "./context.ts";

/** A touch is activity at once, and the question must still be there when that finger lifts. */
const LINGER_MS = 800;

const t = translator("captaincy");

function useCaptainIdleMs(): number {
  const { phone, attendance } = usePhone();
  return useServerTime(phone) - attendance.captainActiveAt;
}

function useCaptainOffline(): boolean {
  const { team, attendance } = usePhone();
  return team.captain !== null && !attendance.online.includes(team.captain);
}

export function TakeCaptaincy(): ReactNode {
  const { phone, team } = usePhone();
  const offline = useCaptainOffline();
  const idle = useCaptainIdleMs() >= CAPTAIN_IDLE_MS;
  const take = (): unknown => phone.send({ type: "take-captaincy", term: team.term });
  return (
    <ConfirmButton compact icon="crown" disabled={!idle} label={t("take")} yes={t("takeYes")} onConfirm={take}>
      {offline && <p className="banner small">{t("offline")}</p>}
      {t("takeHelp")}
    </ConfirmButton>
  );
}

/** How long the captain has left an open form alone. Listening to a briefing or sitting out a pause does not count. */
function useNeglectMs(): number {
  const { room, team, phone, connection } = usePhone();
  const { timer } = room;
  const stage = liveStage(room.position);
  const running = timer?.pausedAt === null && timeLeft(timer, team.deadline, phone.now()) > 0;
  const filling = stage !== null && running && !team.handIns[stage];
  const [openSince, setOpenSince] = useState(filling ? 0 : null);
  useChange(filling, (open) => setOpenSince(open ? phone.now() : null));
  const idleMs = useCaptainIdleMs();
  if (openSince === null || team.members.length < 2 || connection !== "online") return 0;
  return Math.min(idleMs, phone.now() - openSince);
}

export function StillHere(): ReactNode {
  const { phone, isCaptain } = usePhone();
  const asked = useNeglectMs() >= CAPTAIN_WARNING_MS;
  const lingering = useSettling(String(asked), LINGER_MS);
  if (!isCaptain || !(asked || lingering)) return null;
  return (
    <div className="banner floating" role="alert">
      <span className="grow">{t("stillHere")}</span>
      <Button compact look="primary" onClick={() => phone.signalActivity()}>
        {t("here")}
      </Button>
    </div>
  );
}

export function IdleCaptain(): ReactNode {
  const { isCaptain, attendance } = usePhone();
  const activeAt = attendance.captainActiveAt;
  const [dismissedFor, dismiss] = useState<number | null>(null);
  const idle = useNeglectMs() >= CAPTAIN_IDLE_MS;
  const offline = useCaptainOffline();
  if (isCaptain || !idle || dismissedFor === activeAt) return null;
  return (
    <div className="banner idle-captain" role="alert">
      <span className="small">{t(offline ? "away" : "idle")}</span>
      <TakeCaptaincy />
      <Button compact look="quiet" icon="cross" aria-label={t("notNow")} onClick={() => dismiss(activeAt)} />
    </div>
  );
}
