import { Problem } from "./message.ts";

/** Text as an editor on any system may have saved it, with no byte-order mark and with `\n` line ends. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return cleanText(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Problem("text.not-utf-8", { file });
  }
}
