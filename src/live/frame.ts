import { constants, deflateRawSync } from "node:zlib";
import { SLICE } from "./protocol.ts";

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

/** In characters. Anything shorter fits one packet as it is. */
const DEFLATE_FROM = 700;
/** Starting zlib costs more than it could save on less than this. */
const STORE_BELOW = 200;
/** Deflating more than this would hold the event loop up. */
const STORE_ABOVE = 2 ** 20;
const LAST_BLOCK = Buffer.of(0x03, 0x00);
const SLICE_BYTES = 1200;
const MOST_SLICES = 200;

/** A WebSocket frame (RFC 6455, 5.2) whose last `length` bytes are yet to be filled in. */
function blankFrame(kind: number, length: number): Buffer {
  const head = length < LENGTH_IN_16_BITS ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(head + length);
  frame[0] = kind;
  frame[1] = head === 2 ? length : head === 4 ? LENGTH_IN_16_BITS : LENGTH_IN_64_BITS;
  if (head === 4) frame.writeUInt16BE(length, 2);
  if (head === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  return frame;
}

/** A server's frames are not masked, so one serves any number of sockets. */
export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const frame = blankFrame(FINAL_TEXT, length);
  frame.write(text, frame.length - length);
  return frame;
}

/** Shows a compact client that the line is alive. */
export const BEAT = blankFrame(FINAL_BINARY, 0);

/** DEFLATE blocks (RFC 1951) that refer to nothing before them and end on a byte, so that others can follow. */
function blocksOf(text: string): Buffer {
  if (text.length >= STORE_BELOW)
    return deflateRawSync(text, { level: text.length > STORE_ABOVE ? 0 : 6, finishFlush: constants.Z_SYNC_FLUSH });
  const block = Buffer.from(`\0\0\0\0\0${text}`);
  block.writeUInt16LE(block.length - 5, 1);
  block.writeUInt16LE(~(block.length - 5) & 0xffff, 3);
  return block;
}

/** A browser shows nothing of a message until it is whole, so on a slow link one long message would pass for silence. */
function slicesOf(deflated: Buffer): Buffer {
  const size = Math.max(SLICE_BYTES, Math.ceil(deflated.length / MOST_SLICES));
  const frames: Buffer[] = [];
  for (let start = 0; start < deflated.length; start += size) {
    const slice = deflated.subarray(start, start + size);
    const frame = blankFrame(FINAL_BINARY, 1 + slice.length);
    frame[frame.length - slice.length - 1] = start + size < deflated.length ? SLICE.more : SLICE.last;
    frame.set(slice, frame.length - slice.length);
    frames.push(frame);
  }
  return Buffer.concat(frames);
}

/** Text that may stand in many frames, and is deflated once for them all. */
export class Fragment {
  readonly text: string;
  #plain: string | (() => string);
  #blocks: Buffer | undefined;

  /** `plain` writes it for clients that are not compact, where they need another text. */
  constructor(text: string, plain?: () => string) {
    this.text = text;
    this.#plain = plain ?? text;
  }

  get plain(): string {
    if (typeof this.#plain !== "string") this.#plain = this.#plain();
    return this.#plain;
  }

  get blocks(): Buffer {
    this.#blocks ??= blocksOf(this.text);
    return this.#blocks;
  }
}

/** A JSON object of fragments between a head and a tail, encoded once for each kind of client. */
export class Frame {
  readonly #pieces: (string | Fragment)[];
  readonly #length: number;
  #plain: Buffer | undefined;
  #compact: Buffer | undefined;

  constructor(head: string, members: [name: string, value: Fragment][], tail: string) {
    this.#pieces = [head];
    let length = 0;
    for (const [name, value] of members) {
      this.#pieces.push(`${length > 0 ? "," : ""}"${name}":`, value);
      length += value.text.length;
    }
    this.#pieces.push(tail);
    this.#length = length;
  }

  get plain(): Buffer {
    this.#plain ??= this.#asText("plain");
    return this.#plain;
  }

  get compact(): Buffer {
    this.#compact ??= this.#length < DEFLATE_FROM ? this.#asText("text") : this.#deflated();
    return this.#compact;
  }

  #asText(form: "plain" | "text"): Buffer {
    let text = "";
    for (const piece of this.#pieces) text += typeof piece === "string" ? piece : piece[form];
    return textFrame(text);
  }

  #deflated(): Buffer {
    const blocks: Buffer[] = [];
    let run = "";
    for (const piece of this.#pieces) {
      if (typeof piece === "string") run += piece;
      else if (piece.text.length < DEFLATE_FROM) run += piece.text;
      else {
        blocks.push(blocksOf(run), piece.blocks);
        run = "";
      }
    }
    return slicesOf(Buffer.concat([...blocks, blocksOf(run), LAST_BLOCK]));
  }
}
