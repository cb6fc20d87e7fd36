import { mixer } from "../../dom/sound/mixer.ts";
import type { Playback } from "../../dom/sound/playback.ts";
import { stream } from "../../dom/sound/stream.ts";
import type { SoundHost } from "../runtime/hosts.ts";
import { preloadSound } from "./web-preload.ts";

const CROSS_FADE_SECONDS = 1;

/** Everything streams, since a story's files may be of any length, on a disk or on another site. */
export function webSound(resolve: (path: string) => string): SoundHost {
  const playing = new Map<unknown, { playback: Playback; fade: number | undefined }>();
  // It has to be listening before the first click.
  mixer();
  return {
    play(src, { volume, loop, voice, onEnd, onBlocked, onError }) {
      const channel = loop ? "music" : voice ? "voice" : "cues";
      const fade = loop ? CROSS_FADE_SECONDS : undefined;
      const playback = stream(resolve(src), { channel, volume: clamp(volume), loop, fadeIn: fade });
      playing.set(playback, { playback, fade });
      void playback.outcome.then((outcome) => {
        // The mixer may stop a clip to make room, and to the story that is its end.
        if (!playing.delete(playback)) return;
        ({ ended: onEnd, stopped: onEnd, blocked: onBlocked, failed: onError })[outcome]?.();
      });
      return playback;
    },
    stop(handle) {
      const sound = playing.get(handle);
      playing.delete(handle);
      sound?.playback.stop(sound.fade);
    },
    setVolume: (handle, volume) => playing.get(handle)?.playback.setVolume(clamp(volume)),
    isPlaying: (handle) => playing.has(handle),
    preload: preloadSound(resolve),
  };
}

const clamp = (volume: number): number => Math.min(1, Math.max(0, volume || 0));
