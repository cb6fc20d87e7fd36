import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Infer, WIDTH } from "../../src/judge/embedded/inference.ts";
import { LAYERS } from "../../src/judge/embedded/transformer.ts";

const LOGITS = 3;

/** Keeps each of the model's outputs in `folder`: reading the labelled set takes far longer than fitting. */
export function cachedOnDisk(model: Infer, folder: string): Infer {
  mkdirSync(folder, { recursive: true });
  return async (premise, hypothesis) => {
    const path = join(folder, createHash("sha1").update(`${premise}\n${hypothesis}`).digest("hex"));
    if (!existsSync(path)) {
      const seen = await model(premise, hypothesis);
      const record = new Float32Array(LOGITS + 2 * LAYERS * WIDTH);
      record.set(seen.logits);
      for (let layer = 0; layer < LAYERS; layer++) {
        record.set(seen.premise(layer), LOGITS + 2 * layer * WIDTH);
        record.set(seen.hypothesis(layer), LOGITS + (2 * layer + 1) * WIDTH);
      }
      writeFileSync(`${path}.part`, record);
      renameSync(`${path}.part`, path);
    }
    const record = new Float32Array(new Uint8Array(readFileSync(path)).buffer);
    const state = (at: number): Float32Array => record.slice(LOGITS + at * WIDTH, LOGITS + (at + 1) * WIDTH);
    return {
      logits: [...record.subarray(0, LOGITS)],
      premise: (layer) => state(2 * layer),
      hypothesis: (layer) => state(2 * layer + 1),
    };
  };
}
