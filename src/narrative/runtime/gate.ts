import type { Events, WorldMode } from "./events.ts";
import type { GameInput, InputLock } from "./input.ts";

/** Keeps gameplay out while a line is on the screen: the dialog's input lock, and the world mode. */
export class Gate {
  readonly #input: GameInput;
  readonly #events: Events;
  #lock: InputLock | null = null;
  #modeBefore: WorldMode | null = null;
  hard = false;
  mode: WorldMode = "live";

  constructor(input: GameInput, events: Events) {
    this.#input = input;
    this.#events = events;
  }

  get held(): boolean {
    return this.#lock !== null;
  }

  shut(): void {
    if (this.#modeBefore) return;
    this.#lock = this.#input.lock("dialog", "dialog", { hard: this.hard });
    this.#modeBefore = this.mode;
    if (this.mode === "live") this.setMode("cinematic");
  }

  open(): void {
    this.releaseLock();
    if (this.#modeBefore) this.setMode(this.#modeBefore);
    this.#modeBefore = null;
  }

  releaseLock(): boolean {
    const released = this.#lock?.release() ?? false;
    this.#lock = null;
    return released;
  }

  setHard(hard: boolean): void {
    this.hard = hard;
    if (this.releaseLock()) this.#lock = this.#input.lock("dialog", "dialog", { hard });
  }

  setMode(mode: WorldMode): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.#events.post("worldmode", { mode });
  }
}
