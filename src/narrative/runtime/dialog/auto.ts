import type { Core } from "../core.ts";

interface Reading {
  /** Null while the page must stay; otherwise the line's own `auto`, if it has one. */
  readiness(): boolean | number | undefined | null;
  next(): void;
}

/** Moves on by itself, once a page is typed and its voice has finished. */
export class AutoMode {
  on = false;
  /** Seconds. */
  delay = 1.2;
  readonly #core: Core;
  readonly #reading: Reading;
  #cancel: (() => void) | null = null;

  constructor(core: Core, reading: Reading) {
    this.#core = core;
    this.#reading = reading;
    core.voice.onSilent = () => this.arm();
  }

  set(on = this.on): boolean {
    if (on === this.on) return on;
    this.on = on;
    this.#core.events.act(() => this.arm());
    return on;
  }

  /** Starts the countdown anew, or drops it if the line should stay. */
  arm(): void {
    const { backlog, clock, events, voice } = this.#core;
    this.#cancel?.();
    this.#cancel = null;
    const readiness = this.#reading.readiness();
    const pause = readiness ?? this.on;
    if (readiness === null || pause === false || backlog.open || voice.speaking) return;
    const seconds = pause === true ? this.delay : pause;
    this.#cancel = clock.after(Math.max(1, seconds * 1000), () => events.act(() => this.#reading.next()));
  }
}
