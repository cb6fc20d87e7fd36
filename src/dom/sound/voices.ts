import { GESTURES } from "./mixer.ts";
import { observers } from "./observers.ts";

/** The device's own voices. Chrome lists them only some time after it is first asked. */
interface Voices {
  speaking(lang: string): SpeechSynthesisVoice[];
  /** Null while the list may still be on its way. */
  has(lang: string): boolean | null;
  /** Calls back when the list has changed. Returns a way to stop. */
  subscribe(listener: () => void): () => void;
  /** When one online voice fails, the rest would too, each after a silence. */
  dropOnline(): void;
}

const LISTING_MS = 2000;

const languageOf = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

function watchVoices(): Voices {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  const [subscribe, changed] = observers();
  let listing = true;
  let online = true;
  const speaking = (lang: string): SpeechSynthesisVoice[] =>
    synthesis
      ?.getVoices()
      .filter((voice) => (voice.localService || online) && languageOf(voice.lang) === languageOf(lang)) ?? [];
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
    const prime = (): unknown => synthesis.speaking || synthesis.speak(new SpeechSynthesisUtterance(""));
    for (const gesture of GESTURES) addEventListener(gesture, prime, { capture: true, once: true });
  }
  return {
    speaking,
    has: (lang) => speaking(lang).length > 0 || (listing ? null : false),
    subscribe,
    dropOnline: () => setOnline(false),
  };
}

let shared: Voices | undefined;

/** Made on the first call, which should come before the page's first gesture. */
export function voices(): Voices {
  shared ??= watchVoices();
  return shared;
}
