import { type ReactNode, useEffect, useReducer } from "react";
import { mixer } from "../../../dom/sound/mixer.ts";
import { useSoundBlocked } from "../../../ui/sound.ts";
import type { ScreenCommand } from "../../rules/commands.ts";
import { MAX_VOLUME } from "../../rules/limits.ts";
import { useCues, useLastSeconds } from "./cues.ts";
import type { Hall } from "./hall.ts";
import { useLines, useSoundCheck } from "./lines.ts";
import { useHallMusic } from "./music.ts";
import { usePrefetch } from "./prefetch.ts";
import { type HallView, musicLevelOf, timeLeftAt } from "./score.ts";

const TICK_MS = 50;

/** The ear hears the square of a slider's position as an even rise. */
function gainOf(volume: number): number {
  return (volume / MAX_VOLUME) ** 2;
}

function useLevels(view: HallView): void {
  const { volumes, muted } = view.sound;
  const [music, voice, cues] = [
    gainOf(volumes.music) * musicLevelOf(view),
    gainOf(volumes.voice),
    gainOf(volumes.cues),
  ];
  useEffect(() => mixer().setLevels({ music, voice, cues, muted }), [music, voice, cues, muted]);
}

function useTicks(running: boolean): void {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
}

interface Props extends Pick<Hall, "view" | "online" | "url"> {
  client: { now(): number; send(command: ScreenCommand): unknown };
}

/** Plays all that the hall hears, on the screen or on a console in its place. It draws nothing. */
export function HallSound({ client, ...props }: Props): ReactNode {
  const hall: Hall = { ...props, now: client.now(), blocked: useSoundBlocked(), report: (news) => client.send(news) };
  useTicks(timeLeftAt(hall) !== null);
  useLevels(hall.view);
  useHallMusic(hall);
  useCues(hall);
  useLastSeconds(hall);
  useLines(hall);
  useSoundCheck(hall);
  usePrefetch(hall);
  return null;
}
