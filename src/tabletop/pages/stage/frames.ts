// A canvas is only ever given the first frame of an animated picture, and `ImageDecoder` needs HTTPS. So each frame
// is wrapped as a still picture of the same format, for the browser to decode when its turn comes.

export type Bytes = Uint8Array<ArrayBuffer>;

interface AnimationFrame {
  /** The parts of a still picture's file. */
  file: Bytes[];
  area: [x: number, y: number, width: number, height: number];
  ms: number;
  /** Whether the frames before it show through where it is transparent. */
  blends: boolean;
  /** What becomes of its rectangle before the next frame is drawn. */
  disposal: "keep" | "clear" | "restore";
}

export type FrameReader = (bytes: Bytes) => Iterable<AnimationFrame>;

const DISPOSALS = ["keep", "clear", "restore"] as const;
const CRC_TABLE = Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce<number>((crc) => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0), byte),
);

const ascii = (text: string): Bytes => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const nameAt = (bytes: Bytes, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
const sizeOf = (parts: Bytes[]): number => parts.reduce((sum, { length }) => sum + length, 0);
const uint32 = (value: number): Bytes => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

function bigEndian(bytes: Bytes, at: number, size = 1): number {
  return bytes.subarray(at, at + size).reduce((value, byte) => value * 256 + byte, 0);
}

function littleEndian(bytes: Bytes, at: number, size = 1): number {
  return bytes.subarray(at, at + size).reduceRight((value, byte) => value * 256 + byte, 0);
}

function* gifFrames(bytes: Bytes): Generator<AnimationFrame> {
  const paletteSize = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const screen = bytes.subarray(10, 13 + paletteSize(bytes[10]));
  let control = new Uint8Array();
  for (let at = 10 + screen.length; bytes[at] === 0x21 || bytes[at] === 0x2c; ) {
    const isImage = bytes[at] === 0x2c;
    let end = at + (isImage ? 11 + paletteSize(bytes[at + 9]) : 2);
    while (bytes[end]) end += 1 + littleEndian(bytes, end);
    const block = bytes.subarray(at, end + 1);
    at = end + 1;
    if (!isImage && block[1] === 0xf9) control = block;
    if (!isImage) continue;
    const word = (offset: number): number => littleEndian(block, offset, 2);
    yield {
      file: [ascii("GIF89a"), block.subarray(5, 9), screen, control, ascii(",\0\0\0\0"), block.subarray(5), ascii(";")],
      area: [word(1), word(3), word(5), word(7)],
      ms: 10 * littleEndian(control, 4, 2),
      blends: true,
      disposal: DISPOSALS[((littleEndian(control, 3) >> 2) & 7) - 1] ?? "keep",
    };
    control = new Uint8Array();
  }
}

function* webpFrames(bytes: Bytes): Generator<AnimationFrame> {
  for (let at = 12; at < bytes.length; ) {
    const [name, size] = [nameAt(bytes, at), littleEndian(bytes, at + 4, 4)];
    const frame = bytes.subarray(at + 8, at + 8 + size);
    at += 8 + size + (size % 2);
    if (name !== "ANMF") continue;
    const word = (offset: number): number => littleEndian(frame, offset, 3);
    const body = [ascii("WEBPVP8X\x0a\0\0\0\x10\0\0\0"), frame.subarray(6, 12), frame.subarray(16)];
    yield {
      file: [ascii("RIFF"), uint32(sizeOf(body)).reverse(), ...body],
      area: [2 * word(0), 2 * word(3), 1 + word(6), 1 + word(9)],
      ms: word(12),
      blends: !(littleEndian(frame, 15) & 2),
      disposal: littleEndian(frame, 15) & 1 ? "clear" : "keep",
    };
  }
}

function pngChunk(name: string, data: Bytes[]): Bytes[] {
  let crc = -1;
  for (const part of [ascii(name), ...data])
    for (const byte of part) crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ byte) & 255] ?? 0);
  return [uint32(sizeOf(data)), ascii(name), ...data, uint32(~crc)];
}

function* apngFrames(bytes: Bytes): Generator<AnimationFrame> {
  const colours: Bytes[] = [];
  let frame: { control: Bytes; pixels: Bytes[] } | undefined;
  for (let at = 8; at < bytes.length; ) {
    const [name, data] = [nameAt(bytes, at + 4), bytes.subarray(at + 8, at + 8 + bigEndian(bytes, at, 4))];
    at += 12 + data.length;
    if (["PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP"].includes(name)) colours.push(...pngChunk(name, [data]));
    if (name === "IDAT" || name === "fdAT") frame?.pixels.push(data.subarray(name === "fdAT" ? 4 : 0));
    if (name !== "fcTL" && name !== "IEND") continue;
    if (frame) {
      const { control, pixels } = frame;
      const word = (offset: number): number => bigEndian(control, offset, 4);
      const header = pngChunk("IHDR", [control.subarray(4, 12), bytes.subarray(24, 29)]);
      yield {
        file: [bytes.subarray(0, 8), ...header, ...colours, ...pngChunk("IDAT", pixels), ...pngChunk("IEND", [])],
        area: [word(12), word(16), word(4), word(8)],
        ms: (1000 * bigEndian(control, 20, 2)) / (bigEndian(control, 22, 2) || 100),
        blends: control[25] === 1,
        disposal: DISPOSALS[bigEndian(control, 24)] ?? "keep",
      };
    }
    frame = { control: data, pixels: [] };
  }
}

/** By a file's type. A still picture has one frame or none. */
export const FRAME_READERS: Record<string, FrameReader> = {
  "image/gif": gifFrames,
  "image/webp": webpFrames,
  "image/png": apngFrames,
};
