import { type ReactNode, useState } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { CAPTAIN_IDLE_MS, CAPTAIN_WARNING_MS } from "../../rules/limits.ts";
import { liveStage } from "../../rules/position.ts";
import { timeLeft } from "../shared/Countdown.tsx";
import { useChange } from "../shared/changes.ts";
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
          {offline && <p className="banner small">{t("offline")}</p>}
          {t("takeHelp")}
        </Confirm>
      )}
    </>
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
  const [dismissedFor, dismiss] = useState<number | null>(null);
  const idle = useNeglectMs() >= CAPTAIN_IDLE_MS;
  const offline = useCaptainOffline();
  if (isCaptain || !idle || dismissedFor === attendance.captainActiveAt) return null;
  return (
    <div className="banner idle-captain" role="alert">
      <span className="small">{t(offline ? "away" : "idle")}</span>
      <TakeCaptaincy />
      <Button
        compact
        look="quiet"
        icon="cross"
        aria-label={t("notNow")}
        onClick={() => dismiss(attendance.captainActiveAt)}
      />
    </div>
  );
}
