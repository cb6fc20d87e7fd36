import { createHash } from "node:crypto";
import { requiredFacts } from "./examiner.ts";
import type { Example } from "./examples.ts";
import type { Teaching } from "./judge.ts";

const hashOf = (value: unknown): string => createHash("sha1").update(JSON.stringify(value)).digest("base64");

// A field's examples are the same long list for every answer, so it is hashed once.
const hashes = new WeakMap<Example[], string>();

export function examplesKey(examples: Example[] = []): string {
  const hash = hashes.get(examples) ?? hashOf(examples);
  hashes.set(examples, hash);
  return hash;
}

export function teachingKey(teaching: Teaching): string {
  return hashOf([requiredFacts(teaching), examplesKey(teaching.examples), teaching.rulings ?? []]);
}
