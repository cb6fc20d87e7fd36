import type { ReactNode } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { countdown } from "../../../ui/countdown.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { words } from "../../locales/game.ts";
import type { Timer } from "../../rules/game.ts";

const URGENT_MS = 60_000;

type Deadline = Pick<Timer, "endsAt" | "pausedAt">;

export function timeLeft(timer: Deadline, own: number | null, now: number): number {
  return Math.max(0, Math.max(timer.endsAt, own ?? 0) - (timer.pausedAt ?? now));
}

interface Props {
  client: { now(): number };
  timer: Deadline;
  /** A team's own deadline. */
  own?: number | null;
}

export function Countdown({ client, timer, own = null }: Props): ReactNode {
  const left = timeLeft(timer, own, useServerTime(client));
  const paused = timer.pausedAt !== null;
  return (
    <span className={`countdown figure ${left <= URGENT_MS ? "bad" : ""}`} role="timer" data-paused={paused}>
      {paused && (
        <>
          <Icon name="pause" />
          <span className="unseen">{words("paused")}</span>
        </>
      )}
      {countdown(left)}
    </span>
  );
}
