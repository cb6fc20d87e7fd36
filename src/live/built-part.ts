import { fingerprintOf } from "./fingerprint.ts";
import { Fragment } from "./frame.ts";
import type { Part } from "./rules.ts";

/** One version of a part. It stays the same object for as long as its value is equal. */
export class BuiltPart {
  readonly key: string;
  inputs: Part["inputs"];
  value: unknown;
  #json: Fragment | undefined;
  #fingerprint: string | undefined;

  constructor({ key, inputs }: Part, value: unknown) {
    this.key = key;
    this.inputs = inputs;
    this.value = value;
  }

  get json(): Fragment {
    this.#json ??= new Fragment(JSON.stringify(this.value));
    return this.#json;
  }

  get fingerprint(): string {
    this.#fingerprint ??= fingerprintOf(this.json.text);
    return this.#fingerprint;
  }

  isFrom({ key, inputs }: Part): boolean {
    for (const name in inputs) if (this.inputs[name] !== inputs[name]) return false;
    for (const name in this.inputs) if (!(name in inputs)) return false;
    return key === this.key;
  }
}
