import { Problem } from "./message.ts";

/** Text as an editor on any system may have saved it, with no byte-order mark and with `\n` line ends. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

/** Refuses a NUL, which no text has: UTF-16 with no byte-order mark is full of them, yet passes for UTF-8. */
export function checkedText(text: string, file: string): string {
  if (text.includes("\0")) throw new Problem("text.not-utf-8", { file });
  return cleanText(text);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return checkedText(new TextDecoder("utf-8", { fatal: true }).decode(bytes), file);
  } catch {
    throw new Problem("text.not-utf-8", { file });
  }
}
