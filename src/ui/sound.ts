import { useEffect, useRef, useSyncExternalStore } from "react";
import { playDecoded } from "../dom/sound/decoded.ts";
import { mixer } from "../dom/sound/mixer.ts";
import type { Playback } from "../dom/sound/playback.ts";
import { stream } from "../dom/sound/stream.ts";
import { voices } from "../dom/sound/voices.ts";

const CROSS_FADE_SECONDS = 2;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;

/** Whether the browser wants a click first. Call it from the page's first render, so that no click goes unused. */
export function useSoundBlocked(): boolean {
  return useSyncExternalStore(mixer().subscribe, mixer().isBlocked);
}

/** Whether the device has a voice for a language; null while it may still be listing them. */
export function useHasVoice(lang: string): boolean | null {
  return useSyncExternalStore(voices().subscribe, () => voices().has(lang));
}

export interface Track {
  src: string;
  /** With these the file is decoded, and loops without a gap. Without them it streams, and loops whole. */
  loop?: { start: number; end: number } | undefined;
  /** Seconds since it should have begun. Read only when the track starts. */
  offset?: number | undefined;
  /** Seconds of the cross-fade into it. */
  fadeIn?: number | undefined;
}

/** Loops a track on the music channel, and cross-fades when `src` changes. One that fails is tried again. */
export function useMusic(track: Track | null): void {
  const playing = useRef<Playback>(undefined);
  const latest = useRef(track);
  latest.current = track;
  const src = track?.src;

  useEffect(() => {
    if (src === undefined) return playing.current?.stop(CROSS_FADE_SECONDS);
    let retry: number | undefined;
    let wanted = true;
    const play = async (retryMs: number): Promise<void> => {
      const { loop, offset, fadeIn = CROSS_FADE_SECONDS } = latest.current ?? {};
      const options = { channel: "music", offset, fadeIn, replaces: playing.current } as const;
      playing.current = loop ? playDecoded(src, { ...options, loop }) : stream(src, { ...options, loop: true });
      if ((await playing.current.outcome) !== "failed" || !wanted) return;
      retry = window.setTimeout(() => play(Math.min(retryMs * 2, LAST_RETRY_MS)), retryMs);
    };
    void play(FIRST_RETRY_MS);
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [src]);
  useEffect(() => () => playing.current?.stop(CROSS_FADE_SECONDS), []);
}
