import { fstatSync, openSync, readSync } from "node:fs";
import { z } from "zod";
import { decodeText } from "../../text/decode.ts";
import { codeOf } from "../../text/errors.ts";
import { Failure } from "../failure.ts";
import type { Weight } from "./onnx.ts";

const entrySchema = z.object({
  dtype: z.literal("F16"),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/** A weights file, left open: most of it is the vocabulary, of which a sentence needs only a few rows. */
export class Safetensors {
  readonly #path: string;
  readonly #file: number;
  readonly #modified: number;
  readonly #start: number;
  readonly #header: Record<string, unknown>;

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "r");
    this.#modified = fstatSync(this.#file).mtimeMs;
    const headerSize = Number(this.#read(0, 8).readBigUInt64LE());
    this.#start = 8 + headerSize;
    this.#header = z.record(z.string(), z.unknown()).parse(JSON.parse(decodeText(this.#read(8, headerSize), path)));
  }

  tensor(name: string): Weight {
    const { dtype, shape, data_offsets } = entrySchema.parse(this.#header[name]);
    const [from, to] = data_offsets;
    return { dtype, shape, bytes: this.#read(this.#start + from, to - from) };
  }

  rows(name: string, indices: number[]): ArrayBuffer {
    const { shape, data_offsets } = entrySchema.parse(this.#header[name]);
    const [from, to] = data_offsets;
    const size = (to - from) / (shape[0] ?? 1);
    const rows = new Uint8Array(indices.length * size);
    for (const [at, index] of indices.entries())
      rows.set(this.#read(this.#start + from + index * size, size), at * size);
    // Its checksum held at the start. Rows of a file that has changed since would give confident nonsense.
    if (fstatSync(this.#file).mtimeMs !== this.#modified)
      throw new Failure("damaged", "judgeFault.file-changed", { path: this.#path });
    return rows.buffer;
  }

  #read(position: number, size: number): Buffer {
    const bytes = Buffer.allocUnsafe(size);
    try {
      if (readSync(this.#file, bytes, 0, size, position) === size) return bytes;
    } catch (error) {
      throw new Failure("damaged", "judgeFault.file-unreadable", { path: this.#path, code: codeOf(error) });
    }
    throw new Failure("damaged", "judgeFault.file-cut-short", { path: this.#path });
  }
}
