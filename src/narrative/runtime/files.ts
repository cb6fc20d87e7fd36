import { checkedText } from "../../text/decode.ts";
import { Problem } from "../../text/message.ts";
import type { FileHost } from "./hosts.ts";

/** Gives a file's text, a `Problem` if it is not UTF-8, or null if it is missing. */
export type ReadFile = (path: string) => string | Problem | null;

/** Null also when the host throws, as most file APIs do for a missing file. */
export function readFile(fs: FileHost | undefined, path: string): ReturnType<ReadFile> {
  try {
    const content = fs?.readText(path);
    return typeof content === "string" ? checkedText(content, path) : null;
  } catch (fault) {
    return fault instanceof Problem ? fault : null;
  }
}

/** For a caller that only looks into a file, and leaves it to another to report one that cannot be read. */
export function textOrEmpty(content: ReturnType<ReadFile>): string {
  return typeof content === "string" ? content : "";
}
