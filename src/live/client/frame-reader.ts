import { inflateSync } from "fflate";
import { SLICE } from "../protocol.ts";

/** Turns the messages of one connection into the text of its frames. */
export class FrameReader {
  #slices: Uint8Array[] = [];

  get isMidFrame(): boolean {
    return this.#slices.length > 0;
  }

  /** Null for the server's beat, and for a slice that does not end its frame. */
  read(message: unknown): string | null {
    if (!(message instanceof ArrayBuffer)) return String(message);
    const bytes = new Uint8Array(message);
    if (bytes.length === 0) return null;
    this.#slices.push(bytes.subarray(1));
    if (bytes[0] === SLICE.more) return null;
    const deflated = new Uint8Array(this.#slices.reduce((sum, { length }) => sum + length, 0));
    let filled = 0;
    for (const slice of this.#slices.splice(0)) {
      deflated.set(slice, filled);
      filled += slice.length;
    }
    return new TextDecoder().decode(inflateSync(deflated));
  }
}
