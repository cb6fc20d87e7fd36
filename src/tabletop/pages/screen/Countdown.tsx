import type { ReactNode } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { countdown } from "../../../ui/countdown.ts";
import { Meter } from "../../../ui/pieces.tsx";
import { type Timer, timeLeft } from "../../rules/timer.ts";
import { Glyph } from "../controls/Glyph.tsx";
import { client } from "./client.ts";

const URGENT_MS = 10_000;

export function Countdown({ timer }: { timer: Timer }): ReactNode {
  const left = timeLeft(timer, useServerTime(client));
  return (
    <div className="countdown figure" role="timer" data-urgent={left <= URGENT_MS} data-paused={timer.since === null}>
      <span>
        <Glyph name={timer.since === null ? "pause" : "clock"} /> {countdown(left)}
      </span>
      <Meter share={left / timer.totalMs} />
    </div>
  );
}
