import type { Part } from "./casting.ts";
import { mixer } from "./mixer.ts";
import { type Playback, startPlayback } from "./playback.ts";
import { sentencesOf } from "./sentences.ts";
import { voices } from "./voices.ts";

const START_MS = 3000;
/** Twice as slow as a voice reads. */
const LETTER_MS = 150;

let current: Playback | undefined;

/** Reads a text by sentences, in the voice that `choose` takes from those of the language. See `speak`. */
export function readAloud(
  text: string,
  lang: string,
  choose: (voices: SpeechSynthesisVoice[]) => Part | undefined,
  volume?: number,
): Playback {
  const { isMuted, noteRejection } = mixer();
  const { speaking, has, dropOnline } = voices();
  const sentences = sentencesOf(text);
  current?.stop(0);

  current = startPlayback({ channel: "voice", volume }, ({ gain, begin, finish }) => {
    /** Also keeps the utterance from being collected, which would lose its events. */
    let utterance: SpeechSynthesisUtterance | null = null;
    let watchdog: number | undefined;
    let muted = false;

    const silence = (): void => {
      clearTimeout(watchdog);
      if (!utterance) return;
      utterance = null;
      speechSynthesis.cancel();
    };
    const within = (ms: number, otherwise: () => void): void => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(otherwise, ms);
    };
    const say = (): void => {
      silence();
      const [sentence] = sentences;
      const part = choose(speaking(lang));
      if (!part && has(lang) === null) within(100, say);
      else if (!part || !sentence) finish(part ? "ended" : "failed");
      else {
        const next = (): void => {
          sentences.shift();
          say();
        };
        const fail = (): void => {
          if (part.voice.localService) finish("failed");
          else {
            dropOnline();
            say();
          }
        };
        const own = new SpeechSynthesisUtterance(sentence);
        muted = isMuted();
        utterance = Object.assign(own, part, { lang: part.voice.lang, volume: gain() });
        own.onstart = () => {
          if (utterance !== own) return;
          begin();
          // Chrome sometimes never tells of the end.
          within(START_MS + sentence.length * LETTER_MS, next);
        };
        own.onend = () => {
          if (utterance !== own) return;
          utterance = null;
          next();
        };
        own.onerror = ({ error }) => {
          if (utterance !== own) return;
          if (error === "not-allowed") noteRejection(new DOMException("", "NotAllowedError"));
          else if (error === "interrupted" || error === "canceled") finish("stopped");
          else fail();
        };
        within(START_MS, fail);
        speechSynthesis.speak(own);
      }
    };

    return {
      // An utterance keeps the volume that it began with, so a mute begins the sentence again.
      resume: () => void ((!utterance || muted !== isMuted()) && say()),
      poll: () => performance.now(),
      release: silence,
    };
  });
  // Speech cannot fade, and silencing it late would cancel the next line too.
  const { stop } = current;
  return Object.assign(current, { stop: () => stop(0) });
}
