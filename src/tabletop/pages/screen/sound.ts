import { useEffect, useRef, useState } from "react";
import { url } from "./client.ts";

const CROSS_FADE_MS = 2000;
const STEP_MS = 50;
const UNDER_A_VOICE = 0.1;

/** One file that plays until it is told to fade out. */
class Track {
  readonly #audio: HTMLAudioElement;
  /** iOS ignores `volume`, so the level cannot be read back from it. */
  #level: number;
  #fading: number | undefined;

  constructor(file: string, { loop, level }: { loop: boolean; level: number }) {
    this.#audio = Object.assign(new Audio(url(file)), { loop, volume: level });
    this.#level = level;
  }

  /** False if the browser wants a click first. A missing file is only silence. */
  play(): Promise<boolean> {
    return this.#audio.play().then(
      () => true,
      (error: unknown) => !(error instanceof DOMException && error.name === "NotAllowedError"),
    );
  }

  fadeTo(level: number, ms: number): void {
    const [from, since] = [this.#level, performance.now()];
    clearInterval(this.#fading);
    this.#fading = window.setInterval(() => {
      const share = Math.min(1, (performance.now() - since) / ms);
      this.#level = from + (level - from) * share;
      // The root keeps the sum of two tracks equally loud through a cross-fade.
      this.#audio.volume = Math.sqrt(Math.min(1, Math.max(0, this.#level)));
      if (share < 1) return;
      clearInterval(this.#fading);
      if (level === 0) this.#audio.pause();
    }, STEP_MS);
  }
}

/** Returns whether the browser holds the track back. Any click or key then starts it. */
function useTrack(file: string | null, loop: boolean, level: number): boolean {
  const track = useRef<Track | null>(null);
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    if (file === null) return;
    const playing = new Track(file, { loop, level: loop ? 0 : 1 });
    const listening = new AbortController();
    const start = async (): Promise<void> => {
      const plays = await playing.play();
      if (listening.signal.aborted) return;
      setBlocked(!plays);
      if (plays) listening.abort();
    };
    for (const touch of ["click", "keydown"]) addEventListener(touch, start, { signal: listening.signal });
    void start();
    track.current = playing;
    return () => {
      listening.abort();
      playing.fadeTo(0, loop ? CROSS_FADE_MS : STEP_MS);
      track.current = null;
      setBlocked(false);
    };
  }, [file, loop]);
  useEffect(() => {
    if (file !== null) track.current?.fadeTo(level, CROSS_FADE_MS);
  }, [file, level]);
  return blocked;
}

/** Plays the card's music and a cutscene's voice. Returns whether the browser wants a click first. */
export function useSound(music: string | null, line: { voice: string | null } | null): boolean {
  const voice = line?.voice ?? null;
  return [useTrack(music, true, voice ? UNDER_A_VOICE : 1), useTrack(voice, false, 1)].includes(true);
}
