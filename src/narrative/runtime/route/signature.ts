import { fingerprint } from "../../../text/fingerprint.ts";

// Saves hold what these functions make, so they must never change.
const HASH_LENGTH = 3;
/** A longer sketch tells a rewording more surely. The shorter is the beginning of the longer. */
export const SKETCH = { short: 16, long: 64 };
const LONGEST_TEXT = 400;
/** Unrelated sentences of one language agree in up to a quarter of their sketches. */
const LEAST_AGREEMENT = 0.36;

export const shortHash = (text: string): string => fingerprint(text).padStart(HASH_LENGTH, "0").slice(-HASH_LENGTH);

/** Parts short hashes that were joined. */
export const hashesIn = (joined: string): string[] => joined.match(/.../g) ?? [];

/** A text's short hash, then a MinHash sketch of its letter triples, which a rewording leaves mostly as it was. */
export function signature(text: string, length = SKETCH.short): string {
  const letters = ` ${text.slice(0, LONGEST_TEXT).toLowerCase()} `;
  const least: number[] = Array(length).fill(2 ** 30 - 1);
  for (let at = 2; at < letters.length; at++) {
    let hash = (letters.charCodeAt(at - 2) << 20) ^ (letters.charCodeAt(at - 1) << 10) ^ letters.charCodeAt(at);
    for (let place = 0; place < length; place++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
      least[place] = Math.min(least[place] ?? 0, hash >>> 2);
    }
  }
  // From `#` to `[`: none of them is a space, or needs an escape in JSON.
  return shortHash(text) + String.fromCharCode(...least.map((hash) => 35 + (hash % 57)));
}

export const hashOf = (signed: string): string => signed.slice(0, HASH_LENGTH);

/** Of two signatures: 1 for the same text, 0 for unrelated ones, and from a third upwards for a rewording. */
export function likeness(one: string, other: string): number {
  const end = Math.min(one.length, other.length);
  let agreed = 0;
  for (let at = HASH_LENGTH; at < end; at++) agreed += Number(one[at] === other[at]);
  const share = agreed / (end - HASH_LENGTH);
  if (share === 1 && hashOf(one) === hashOf(other)) return 1;
  return share >= LEAST_AGREEMENT ? 0.95 * share : 0;
}
