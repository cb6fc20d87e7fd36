import type { Language } from "./language.ts";
import { type Message, say } from "./message.ts";

/** One thing wrong with a user's file. Lines and columns count from 1. */
export interface Finding<Words = string> {
  code: string;
  severity: "error" | "warning";
  file: string;
  line: number;
  column: number;
  message: Words;
}

export function worded<Found extends { message: Message }>(
  found: Found,
  language: Language,
): Omit<Found, "message"> & { message: string } {
  return { ...found, message: say(found.message, language) };
}

export function describeFinding({ file, line, column, severity, code, message }: Finding): string {
  return `${file}:${line}:${column}: ${severity} ${code}: ${message}`;
}
