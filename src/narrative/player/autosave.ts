import { AUTOSAVE, type NovelStorage, NUMBERED_SLOTS, type SaveSlot } from "./storage.ts";

/** `aside` is a save in a numbered slot, because a newer tab has the automatic one. */
export type AutosaveOutcome = "saved" | "aside" | "failed";

/**
 * One tab's share of the autosave. When two tabs have both read on, it belongs to the one that began later, and the
 * other's place goes to a free slot.
 */
export class Autosave {
  readonly #storage: NovelStorage;
  #reading = 0;
  /** The time of the autosave that this tab's reader went on from, or agreed to replace. */
  #seen: number | undefined;
  #last: { place: string; outcome: AutosaveOutcome } | undefined;

  constructor(storage: NovelStorage) {
    this.#storage = storage;
    this.takeOver();
  }

  /** The reader has begun anew or loaded a save. */
  restart(): void {
    // Later than the other tab even if the clock has been set back, and never equal to it.
    this.#reading = Math.max(Date.now(), (this.#storage.slot(AUTOSAVE)?.reading ?? 0) + 1) + Math.random();
    this.#last = undefined;
  }

  /** The reader has loaded the autosave, which is `loaded` as it now plays, or has agreed to replace it. */
  takeOver(loaded?: SaveSlot): void {
    this.restart();
    this.#seen = this.#storage.slot(AUTOSAVE)?.at;
    if (loaded) this.#last = { place: JSON.stringify(loaded.state), outcome: "saved" };
  }

  write(save: SaveSlot): AutosaveOutcome {
    const place = JSON.stringify(save.state);
    // A tab that is only looked at, or closed, has nothing new to keep.
    if (place === this.#last?.place && this.#storage.isTaken(AUTOSAVE)) return this.#last.outcome;
    const outcome = this.#put({ ...save, reading: this.#reading });
    if (outcome !== "failed") this.#last = { place, outcome };
    return outcome;
  }

  #put(save: SaveSlot): AutosaveOutcome {
    const stored = this.#storage.slot(AUTOSAVE);
    if (stored && stored.at !== this.#seen && stored.reading !== this.#reading) {
      if ((stored.reading ?? 0) > this.#reading) return this.#setAside(save) ? "aside" : "failed";
      if (!this.#setAside(stored)) return "failed";
    }
    if (!this.#storage.put(`slot:${AUTOSAVE}`, save)) return "failed";
    this.#seen = save.at;
    return "saved";
  }

  /** A tab keeps to one slot. */
  #setAside(save: SaveSlot): boolean {
    const storage = this.#storage;
    const own = save.reading && NUMBERED_SLOTS.find((name) => storage.slot(name)?.reading === save.reading);
    const name = own || storage.freeSlots()[0];
    return name !== undefined && storage.put(`slot:${name}`, { ...save, was: AUTOSAVE });
  }
}
