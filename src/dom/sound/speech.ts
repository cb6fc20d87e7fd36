import { cast } from "./casting.ts";
import type { Playback } from "./playback.ts";
import { readAloud } from "./read-aloud.ts";
import { castByTimbre, type Timbre } from "./timbre.ts";

export interface Speaker {
  lang: string;
  /** From 0. The same number and timbre always sound the same on one device, and other numbers sound different. */
  speaker?: number | undefined;
  timbre?: Timbre | null | undefined;
}

/**
 * Reads a text in the device's own voice, on the voice channel, and stops whatever it was reading.
 * It fails if the device has no voice for the language: `voices().has(lang)` tells that beforehand.
 */
export function speak(text: string, { lang, speaker = 0, timbre }: Speaker): Playback {
  return readAloud(text, lang, (voices) => (timbre ? castByTimbre(voices, speaker, timbre) : cast(voices, speaker)));
}
