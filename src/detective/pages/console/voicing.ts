import { useSyncExternalStore } from "react";
import { type KeyIn, translator } from "../../../text/translator.ts";
import { tabMemory } from "../../../ui/memory.ts";
import { useHasVoice } from "../../../ui/sound.ts";
import type { ScreenState } from "../../rules/attendance.ts";
import { useConsole } from "./context.ts";

const t = translator("sound");

const KEY = `storyhall plays here ${location.pathname}`;
const listeners = new Set<() => void>();
let playsHere = tabMemory.getItem(KEY) === "yes";

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setPlaysHere(on: boolean): void {
  playsHere = on;
  tabMemory.setItem(KEY, on ? "yes" : "");
  for (const listener of listeners) listener();
}

/** Whether this tab plays the hall's sound. It outlives a reload. */
export function usePlaysHere(): boolean {
  return useSyncExternalStore(subscribe, () => playsHere);
}

/** The state of whatever plays the sound: the screen, or this console if it does better. */
export function usePlayerState(): ScreenState {
  const { attendance, room } = useConsole();
  const here = usePlaysHere();
  const hasVoice = useHasVoice(room.language);
  if (!here || attendance.screen === "ready") return attendance.screen;
  return hasVoice === false ? "voiceless" : "ready";
}

/** Why the host has to read the present line aloud, in words; null if they need not. */
export function useReadingPrompt(): string | null {
  const { show, sound, soundFiles } = useConsole();
  const player = usePlayerState();
  if (!show.cue) return null;
  const { voice } = show.cue.line;
  const hasClip = voice !== null && !soundFiles.failed.includes(voice);
  const reasons: Record<ScreenState, KeyIn<"sound"> | null> = {
    absent: "readSilent",
    silent: "readSilent",
    voiceless: hasClip ? null : "readVoiceless",
    ready: null,
  };
  const reason = sound.hostReads ? "readOwn" : reasons[player];
  return reason && t(reason);
}
