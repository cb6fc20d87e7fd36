import type { ReactNode } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { countdown } from "../../../ui/countdown.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { words } from "../../locales/game.ts";
import type { Timer } from "../../rules/game.ts";

const URGENT_MS = 60_000;

export function timeLeft(
  timer: Pick<Timer, "endsAt" | "pausedAt">,
  own: number | null | undefined,
  now: number,
): number {
  return Math.max(0, Math.max(timer.endsAt, own ?? 0) - (timer.pausedAt ?? now));
}

interface Props {
  client: { now(): number };
  timer: Pick<Timer, "endsAt" | "pausedAt">;
  /** A team's own deadline. */
  own?: number | null | undefined;
}

export function Countdown({ client, timer, own }: Props): ReactNode {
  const left = timeLeft(timer, own, useServerTime(client));
  return (
    <span
      className={`countdown figure ${left <= URGENT_MS ? "bad" : ""}`}
      role="timer"
      data-paused={timer.pausedAt !== null}
    >
      {timer.pausedAt !== null && (
        <>
          <Icon name="pause" />
          <span className="unseen">{words("paused")}</span>
        </>
      )}
      {countdown(left)}
    </span>
  );
}
