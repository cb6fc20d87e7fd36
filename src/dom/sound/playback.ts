import { fader } from "./fader.ts";
import { type Channel, mixer } from "./mixer.ts";

/** `blocked`: the browser wants a gesture. `failed`: the file is missing, cannot be decoded, or has stalled. */
export type Outcome = "ended" | "stopped" | "blocked" | "failed";

export interface Playback {
  /** Settles exactly once, and never rejects. */
  outcome: Promise<Outcome>;
  /** The outcome is `stopped` at once, though the sound takes these seconds to fade. Does nothing a second time. */
  stop(fadeOut?: number): void;
  setVolume(volume: number): void;
  /** Whether it has begun to sound. */
  started: boolean;
}

export interface PlaybackOptions {
  channel: Channel;
  /** A gain from 0 to 1, on top of the channel's. */
  volume?: number | undefined;
  /** A loop is never `blocked`: it waits for the gesture, and so starts late rather than never. */
  loop?: boolean | undefined;
  /** Seconds since the sound should have begun. Time spent loading or blocked is added, and a loop wraps it round. */
  offset?: number | undefined;
  /** In seconds. */
  fadeIn?: number | undefined;
  /** What to cross-fade from: it fades out over `fadeIn` when this one starts, or fails to. */
  replaces?: Playback | undefined;
  /** Whether the music gives way to it. By default, only to the voice channel. */
  ducks?: boolean | undefined;
}

/** What a source of sound is given. */
export interface Controls {
  output: AudioNode;
  /** The whole gain at this moment, for a source that cannot use `output`. */
  gain(): number;
  /** Where to start from, if it starts now. */
  offset(): number;
  begin(): void;
  finish(outcome: Outcome): void;
}

interface Source {
  /** Called whenever sound is allowed and the mixer has changed, so also while it is already playing. */
  resume(): void;
  /** Called many times a second. A number that stays the same means a stall. */
  poll(): number;
  release(): void;
}

const POLL_MS = 50;
const CLIP_STALL_MS = 4000;
/** Nobody waits for a loop to end, so it may ride out a longer gap in the network. */
const LOOP_STALL_MS = 15_000;
/** Just enough not to click. */
const CUT_SECONDS = 0.03;

/** What every kind of sound shares: its level, ducking, waiting for a gesture, and coming to exactly one outcome. */
export function startPlayback(options: PlaybackOptions, open: (controls: Controls) => Source): Playback {
  const { channel, loop, offset, fadeIn = 0, replaces, ducks = channel === "voice" } = options;
  const { channels, duck, gainOf, isBlocked, subscribe } = mixer();
  const asked = performance.now();
  let volume = options.volume ?? 1;
  const output = fader(channels[channel].node, fadeIn ? 0 : volume);
  const unduck = ducks ? duck() : null;
  let over = false;
  let position = 0;
  let movedAt = asked;
  let settle: (outcome: Outcome) => void;

  const finish = (outcome: Outcome, fadeOut = 0): void => {
    if (over) return;
    over = true;
    unsubscribe();
    unduck?.();
    replaces?.stop(fadeIn);
    settle(outcome);
    const release = (): void => {
      clearInterval(polling);
      source.release();
      output.node.disconnect();
    };
    output.fadeTo(0, fadeOut);
    if (fadeOut && playback.started) setTimeout(release, fadeOut * 1000 + POLL_MS);
    else release();
  };
  const playback: Playback = {
    outcome: new Promise((resolve) => {
      settle = resolve;
    }),
    started: false,
    stop: (fadeOut = CUT_SECONDS) => finish("stopped", fadeOut),
    setVolume(level) {
      volume = level;
      if (!over && (playback.started || !fadeIn)) output.fadeTo(level, CUT_SECONDS);
    },
  };
  const source = open({
    output: output.node,
    gain: () => output.level() * gainOf(channel),
    offset: () => (offset === undefined ? 0 : Math.max(0, offset + (performance.now() - asked) / 1000)),
    begin() {
      if (over) return;
      playback.started = true;
      output.fadeTo(volume, fadeIn);
      replaces?.stop(fadeIn);
    },
    finish,
  });
  const followMixer = (): void => {
    if (over) return;
    if (!isBlocked()) source.resume();
    else if (!loop) finish("blocked");
  };
  const unsubscribe = subscribe(followMixer);
  const polling = setInterval(() => {
    const reached = source.poll();
    if (reached !== position || isBlocked()) movedAt = performance.now();
    else if (performance.now() - movedAt > (loop ? LOOP_STALL_MS : CLIP_STALL_MS)) finish("failed");
    position = reached;
  }, POLL_MS);

  // Otherwise the ring/silent switch of an iPhone silences the context.
  if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "playback" });
  if (!replaces?.started) replaces?.stop();
  followMixer();
  return playback;
}
