import type { ModelId } from "./backend.ts";
import type { Calibration } from "./calibration.ts";

export interface CalibrationStore {
  /** Undefined for a model that has never been measured. */
  load(model: ModelId): Promise<Calibration | undefined>;
  save(id: string, curves: Calibration): Promise<void>;
}

/** One judge's copy of the store, by model. It holds on to a calibration that the store could not take. */
export class KnownCalibrations {
  readonly #store: CalibrationStore;
  readonly #known = new Map<string, Calibration>();
  readonly #unsaved = new Map<string, Calibration>();

  constructor(store: CalibrationStore) {
    this.#store = store;
  }

  of({ id }: ModelId): Calibration | undefined {
    return this.#known.get(id);
  }

  async load(model: ModelId): Promise<void> {
    const before = this.of(model);
    const stored = await this.#store.load(model);
    const superseded = this.#unsaved.has(model.id) || this.of(model) !== before;
    if (stored && !superseded) this.#known.set(model.id, stored);
  }

  async add({ id }: ModelId, calibration: Calibration): Promise<void> {
    this.#known.set(id, calibration);
    this.#unsaved.set(id, calibration);
    await this.save();
  }

  /** Says whether anything was waiting to be stored. */
  async save(): Promise<boolean> {
    const waiting = [...this.#unsaved];
    for (const [id, calibration] of waiting) {
      await this.#store.save(id, calibration);
      if (this.#unsaved.get(id) === calibration) this.#unsaved.delete(id);
    }
    return waiting.length > 0;
  }
}
