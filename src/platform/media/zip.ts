import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry } from "yauzl";
import yazl from "yazl";
import { Mistake } from "../../text/mistake.ts";
import { zipFault } from "./zip-faults.ts";

interface Limits {
  maxFiles: number;
  /** Counts the bytes after unpacking. */
  maxBytes: number;
}

const SYSTEM_LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)/i;
const PACKED_ALREADY = /\.(png|jpe?g|webp|gif|avif|mp3|ogg|m4a|mp4|webm)$/i;
const UNICODE_NAME_FIELD = 0x7075;
/** Folders and a Mac's shadow files are entries too, and must not count against a user's files. */
const ENTRIES_PER_FILE = 4;

/** A Mac writes UTF-8 without saying so, and a Russian Windows writes code page 866. */
function nameOf({ fileNameRaw, extraFields }: Entry): string {
  const raw = extraFields.find(({ id }) => id === UNICODE_NAME_FIELD)?.data.subarray(5) ?? fileNameRaw;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(raw);
  } catch {
    return new TextDecoder("ibm866").decode(raw);
  }
}

function pathOf(name: string): string {
  const steps = name.split("/").filter((step) => step !== "" && step !== ".");
  if (/^(\/|[a-z]:)/i.test(name) || steps.includes("..") || name.includes("\0")) {
    throw zipFault.outside(name);
  }
  return steps.join("/");
}

function withoutWrappingFolder(files: [string, Entry][]): [string, Entry][] {
  const folder = /^[^/]+\//.exec(files[0]?.[0] ?? "")?.[0];
  if (!folder || !files.every(([path]) => path.startsWith(folder))) return files;
  return withoutWrappingFolder(files.map(([path, entry]) => [path.slice(folder.length), entry]));
}

async function unpack(bytes: Uint8Array, { maxFiles, maxBytes }: Limits): Promise<Map<string, Uint8Array>> {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const zip = await yauzl.fromBufferPromise(whole, { decodeStrings: false });
  if (zip.entryCount > (maxFiles + 16) * ENTRIES_PER_FILE) throw zipFault.tooMany(maxFiles);
  const files: [string, Entry][] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry).replaceAll("\\", "/").normalize("NFC");
    const path = pathOf(name);
    if (path !== "" && !name.endsWith("/") && !SYSTEM_LITTER.test(name)) files.push([path, entry]);
  }
  if (files.length > maxFiles) throw zipFault.tooMany(maxFiles);
  // yauzl stops an entry that unpacks to more than it declares, so the declared sizes are a true bound.
  const size = files.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0);
  if (size > maxBytes) throw zipFault.tooLarge(size, maxBytes);

  const contents = new Map<string, Uint8Array>();
  for (const [path, entry] of withoutWrappingFolder(files)) {
    if (entry.isEncrypted()) throw zipFault.locked(path);
    if (!entry.canDecodeFileData()) throw zipFault.method(path);
    if (contents.has(path)) throw zipFault.twice(path);
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(content) !== entry.crc32) throw zipFault.damaged(path);
    contents.set(path, content);
  }
  return contents;
}

/** An archive's files by path, without the litter and the wrapping folder that Windows and macOS add. */
export async function readZip(bytes: Uint8Array, limits: Limits): Promise<Map<string, Uint8Array>> {
  try {
    return await unpack(bytes, limits);
  } catch (error) {
    throw error instanceof Mistake ? error : zipFault.notWhole(error);
  }
}

export function writeZip(files: Iterable<[string, Uint8Array]>): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const [path, bytes] of files) {
    zip.addBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), path, {
      compress: !PACKED_ALREADY.test(path),
    });
  }
  zip.end();
  return buffer(zip.outputStream);
}
