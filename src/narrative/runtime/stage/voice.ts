import { messageOf } from "../../../text/errors.ts";
import type { Events } from "../events.ts";
import type { Hosts, PlayOptions } from "../hosts.ts";

/** A sound that fails must not end a story, so the host's exceptions become warnings. */
export function playSound(hosts: Hosts, events: Events, src: string, options: PlayOptions): unknown {
  try {
    return hosts.sound?.play(src, options) ?? null;
  } catch (fault) {
    events.warn("SOUND", { file: src }, messageOf(fault));
    options.onError?.();
    return null;
  }
}

export interface VoiceInfo {
  enabled: boolean;
  src: string | null;
  handle: unknown;
  playing: boolean;
  volume: number;
}

/** The one channel that speech plays on. */
export class Voice {
  enabled = true;
  volume = 1;
  onSilent: () => void = () => {};
  readonly #hosts: Hosts;
  readonly #events: Events;
  #clip: { src: string; handle: unknown } | null = null;

  constructor(hosts: Hosts, events: Events) {
    this.#hosts = hosts;
    this.#events = events;
  }

  get speaking(): boolean {
    return this.#clip !== null && this.#hosts.sound?.isPlaying?.(this.#clip.handle) === true;
  }

  play(src: string, speaker: string): void {
    this.stop();
    this.#events.post("voice", { src, speaker });
    if (!this.enabled || !this.#hosts.sound) return;
    const clip: { src: string; handle: unknown } = { src, handle: null };
    const over = (event: "voiceEnd" | "voiceBlocked" | "voiceError") => (): void => {
      if (this.#clip !== clip) return;
      this.#events.act(() => {
        this.#clip = null;
        this.#events.post(event, { src });
        this.onSilent();
      });
    };
    this.#clip = clip;
    clip.handle = playSound(this.#hosts, this.#events, src, {
      volume: this.volume,
      voice: true,
      onEnd: over("voiceEnd"),
      onBlocked: over("voiceBlocked"),
      onError: over("voiceError"),
    });
    if (this.#clip === clip) this.#events.post("voicePlay", { ...clip });
  }

  stop(): boolean {
    const clip = this.#clip;
    if (!clip) return false;
    this.#clip = null;
    this.#hosts.sound?.stop(clip.handle);
    this.#events.post("voiceStop", { src: clip.src });
    this.onSilent();
    return true;
  }

  setVolume(volume: number): void {
    this.volume = Math.min(1, Math.max(0, volume || 0));
    if (this.#clip) this.#hosts.sound?.setVolume?.(this.#clip.handle, this.volume);
  }

  info(): VoiceInfo {
    const { enabled, volume } = this;
    return { enabled, src: null, handle: null, ...this.#clip, playing: this.#clip !== null, volume };
  }
}
