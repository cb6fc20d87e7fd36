import type { z } from "zod";
import { Problem } from "../text/message.ts";
import { hashesIn } from "./file-ledger.ts";
import type { Tables } from "./tables.ts";

// These functions are pure and pass only plain data, so a worker thread can call them for a large record.

export type Unreadable = "damaged" | "newer";

export interface RecordKind<Value, Summary = unknown> {
  name: string;
  version: number;
  schema: z.ZodType<Value>;
  /** Takes the place of `JSON.parse`. */
  parse?(text: string): unknown;
  /** Turns the JSON of an older version into that of this one. */
  upgrade?(json: unknown, from: number): unknown;
  /** What a list shows. It is stored beside the data, so that a list reads none. */
  summary?: z.ZodType<Summary>;
  /** Without this, the summary is what its schema picks from the value. */
  summarize?(value: Value): Summary;
  /** How many replaced versions are kept. */
  keeps?: number;
  /** What is thrown for a record that cannot be read. */
  refusal?(problem: Unreadable): Error;
}

export type Encoded = Pick<Tables["records"], "data" | "bytes" | "summary" | "files">;
export type Undecoded = Pick<Tables["records"], "version" | "data">;

/** An unreadable record has no value, though some of its summary may be left. */
export type Decoded<Value> = { value: Value; problem: null } | { value: Value | undefined; problem: Unreadable };

function summaryOf<Value, Summary>(kind: RecordKind<Value, Summary>, value: Value): Summary | undefined {
  return kind.summarize?.(value) ?? kind.summary?.safeParse(value).data;
}

export function encode<Value, Summary>(
  kind: RecordKind<Value, Summary>,
  value: Value,
  summary = summaryOf(kind, value),
): Encoded {
  const data = JSON.stringify(value);
  return { data, bytes: Buffer.byteLength(data), summary: JSON.stringify(summary) ?? null, files: hashesIn(data) };
}

export function jsonOf(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

function parse<Value>(kind: RecordKind<Value>, { version, data }: Undecoded): Value {
  if (version > kind.version) throw new Problem("refusal.record-newer");
  const json: unknown = (kind.parse ?? JSON.parse)(data);
  return kind.schema.parse(kind.upgrade && version < kind.version ? kind.upgrade(json, version) : json);
}

export function decode<Value>(kind: RecordKind<Value>, row: Undecoded): Decoded<Value> {
  try {
    return { value: parse(kind, row), problem: null };
  } catch {
    return { value: undefined, problem: row.version > kind.version ? "newer" : "damaged" };
  }
}

export function mustDecode<Value>(kind: RecordKind<Value>, row: Undecoded): Value {
  try {
    return parse(kind, row);
  } catch (error) {
    throw kind.refusal?.(row.version > kind.version ? "newer" : "damaged") ?? error;
  }
}

export function decodeSummary<Value, Summary>(kind: RecordKind<Value, Summary>, row: Undecoded): Decoded<Summary> {
  const { value, problem } = decode(kind, row);
  const summary = problem ? kind.summary?.safeParse(jsonOf(row.data)).data : summaryOf(kind, value);
  return problem || summary === undefined
    ? { value: summary, problem: problem ?? "damaged" }
    : { value: summary, problem };
}
