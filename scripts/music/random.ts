import { createHash } from "node:crypto";

/** Numbers between -1 and 1, the same on every run for one seed (xorshift32). */
export function seededRandom(seed: string): () => number {
  let state = createHash("sha256").update(seed).digest().readInt32BE();
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}
