import { readFileSync } from "node:fs";
import { z } from "zod";
import type { JobOptions } from "../../platform/work/work.ts";
import { decodeText } from "../../text/decode.ts";

// What the tasks that read campaigns, saves and maps have in common.

/** A document may take many times its length in memory. */
const HEAVY_LENGTH = 2 * 2 ** 20;

export const unreadable = z.enum(["damaged", "newer"]).nullable();

export function jobFor(length: number): JobOptions {
  return { heavy: length > HEAVY_LENGTH };
}

export function readText(path: string, name: string): string {
  return decodeText(readFileSync(path), name);
}

/** Bytes leave a worker uncopied, and the event loop has only to send them. */
export function jsonBytes<Value>(value: Value): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}
