import { decodeText } from "../../text/decode.ts";
import { Problem } from "../../text/message.ts";
import type { FileHost } from "../runtime/hosts.ts";

/**
 * `themeDefine` and `play` answer at once, so a file named by its path has to be fetched while the page waits.
 * A finished game avoids that by handing its text files over in the `files` option.
 */
export function webFiles(resolve: (path: string) => string): FileHost {
  return {
    readText(path) {
      const request = new XMLHttpRequest();
      request.open("GET", resolve(path), false);
      request.setRequestHeader("cache-control", "no-cache");
      // The only way to get raw bytes from a synchronous request.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      const { responseText: body, status } = request;
      if (status !== 200 || /^\s*<!doctype html/i.test(body)) return null;
      // A byte-order mark overrides the charset. The browser has then decoded the text, with U+FFFD for each bad byte.
      if (body.includes("\ufffd")) throw new Problem("text.not-utf-8", { file: path });
      if (/[\u0080-\uf77f\uf800-\uffff]/.test(body)) return body;
      const bytes = Uint8Array.from(body, (byte) => byte.charCodeAt(0));
      return decodeText(bytes, path);
    },
  };
}
