import { buffer } from "node:stream/consumers";
import { withZip, type ZipLimits, zipStream } from "../../store/archive.ts";

/** All of an archive in memory, which suits only a small one. */
export function readZip(bytes: Uint8Array, limits: ZipLimits): Promise<Map<string, Uint8Array>> {
  return withZip(bytes, limits, async ({ entries }) => {
    const files = new Map<string, Uint8Array>();
    for (const entry of entries) files.set(entry.path, await entry.read(limits.maxBytes));
    return files;
  });
}

export function writeZip(files: Iterable<[string, Uint8Array]>): Promise<Buffer> {
  return buffer(zipStream(files));
}
