import { cast } from "./casting.ts";
import { GESTURES } from "./mixer.ts";

/** The device's own voices. Chrome lists them only some time after it is first asked. */
interface Voices {
  usable(): SpeechSynthesisVoice[];
  /** Null while the list may still be on its way. */
  has(lang: string): boolean | null;
  /** Calls back when the list has changed. Returns a way to stop. */
  subscribe(listener: () => void): () => void;
  /** When one online voice fails, the rest would too, each after a silence. */
  dropOnline(): void;
}

const LISTING_MS = 2000;

function watchVoices(): Voices {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  const listeners = new Set<() => void>();
  let [listing, online] = [true, true];
  const changed = (): void => {
    for (const listener of [...listeners]) listener();
  };
  const usable = (): SpeechSynthesisVoice[] =>
    synthesis?.getVoices().filter((voice) => voice.localService || online) ?? [];
  const setOnline = (works: boolean): void => {
    online = works;
    changed();
  };

  setTimeout(() => {
    listing = false;
    changed();
  }, LISTING_MS);
  addEventListener("online", () => setOnline(true));
  if (synthesis) {
    synthesis.onvoiceschanged = changed;
    synthesis.getVoices();
    // Chrome would talk on through a reload.
    addEventListener("pagehide", () => synthesis.cancel());
    // iOS speaks only once it has been asked to within a gesture.
    const prime = (): void => void (synthesis.speaking || synthesis.speak(new SpeechSynthesisUtterance("")));
    for (const gesture of GESTURES) addEventListener(gesture, prime, { capture: true, once: true });
  }
  return {
    usable,
    has: (lang) => cast(usable(), { lang }) !== null || (listing ? null : false),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    dropOnline: () => setOnline(false),
  };
}

let shared: Voices | undefined;

/** Made on the first call, which should come before the page's first gesture. */
export function voices(): Voices {
  shared ??= watchVoices();
  return shared;
}
