import { type Fader, fader } from "./fader.ts";
import { observers } from "./observers.ts";

export type Channel = "music" | "voice" | "cues";

/** Each volume is a gain from 0 to 1. */
export type Levels = Record<Channel, number> & { muted: boolean };

/** The page's one AudioContext, with its channels. Sounds are played by `stream`, `playDecoded` and `speak`. */
export interface Mixer {
  context: AudioContext;
  /** Whether the browser wants a click or a key before it plays. Any click, tap or key on the page then unblocks it. */
  isBlocked(): boolean;
  isMuted(): boolean;
  /** Calls back when either of those may have changed. Returns a way to stop. */
  subscribe(listener: () => void): () => void;
  setLevels(levels: Levels): void;
  /** Holds the music down until the returned function is called, once. The voice channel does this by itself. */
  duck(): () => void;
  channels: Record<Channel, Fader>;
  /** All that stands between a channel and the speakers, for a sound that cannot pass through the context. */
  gainOf(channel: Channel): number;
  /** Safari grants autoplay for each element, so these are granted it by the first gesture and then reused. */
  elements: HTMLAudioElement[];
  /** Tells the mixer why a `play()` was rejected. Returns whether it was for want of a gesture. */
  noteRejection(fault: Error): boolean;
}

/** iOS sends no click for a tap on something that is not a control. */
export const GESTURES = ["click", "touchend", "keydown"];

const POOL = 16;
const DUCKED = 0.25;
/** Longer than the pause between two lines, so that the music does not swell in it. */
const DUCK_HOLD_MS = 1800;
/** A context that is allowed to run still takes a while to, and only waiting tells it from one that is not. */
const STARTING_MS = 1500;
/** Takes back the gain that a compressor adds by itself. */
const LIMITER_TRIM = 0.82;

function createMixer(): Mixer {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.001 });
  limiter.connect(fader(context.destination, LIMITER_TRIM).node);
  const ducker = fader(limiter);
  const channels = { music: fader(ducker.node), voice: fader(limiter), cues: fader(limiter) };
  const elements = Array.from({ length: POOL }, () => new Audio());
  const [subscribe, changed] = observers();
  let levels: Levels = { music: 1, voice: 1, cues: 1, muted: false };
  /** An element was not let play, which Safari does even while the context runs. */
  let refused = false;
  let starting = true;
  let touched = false;
  let ducks = 0;
  let startTimer: number | undefined;
  let duckTimer: number | undefined;

  const levelOf = (channel: Channel): number => (levels.muted ? 0 : levels[channel]);
  const noteRejection = ({ name }: Error): boolean => {
    if (name !== "NotAllowedError") return false;
    refused = true;
    changed();
    return true;
  };
  const unlock = (gesture?: Event): void => {
    if (touched && !refused && context.state === "running") return;
    touched = Boolean(gesture);
    refused = false;
    starting = true;
    context.resume().catch(() => {});
    for (const audio of elements) {
      if (!audio.paused) continue;
      audio.play().catch(noteRejection);
      audio.pause();
    }
    clearTimeout(startTimer);
    startTimer = window.setTimeout(
      () => {
        starting = false;
        changed();
      },
      STARTING_MS * (gesture ? 2 : 1),
    );
    changed();
  };

  for (const gesture of GESTURES) addEventListener(gesture, unlock, true);
  // iOS interrupts the context for a call or another app, and does not always resume it on return.
  context.onstatechange = changed;
  document.addEventListener("visibilitychange", () => context.resume().catch(() => {}));
  unlock();

  return {
    context,
    channels,
    elements,
    noteRejection,
    isBlocked: () => refused || !(starting || context.state === "running"),
    isMuted: () => levels.muted,
    subscribe,
    setLevels(wanted) {
      levels = wanted;
      for (const name of ["music", "voice", "cues"] as const) channels[name].fadeTo(levelOf(name), 0.1);
      changed();
    },
    duck() {
      ducks++;
      clearTimeout(duckTimer);
      ducker.fadeTo(DUCKED, 0.3);
      return () => {
        if (--ducks === 0) duckTimer = window.setTimeout(() => ducker.fadeTo(1, 1.2), DUCK_HOLD_MS);
      };
    },
    gainOf: (channel) => levelOf(channel) * (channel === "music" ? ducker.level() : 1),
  };
}

let shared: Mixer | undefined;

/** Made on the first call, which should come before the page's first gesture. */
export function mixer(): Mixer {
  shared ??= createMixer();
  return shared;
}
