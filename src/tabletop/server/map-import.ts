import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Language } from "../../text/language.ts";
import { Mistake } from "../../text/mistake.ts";
import type { Scene } from "../campaign/campaign.ts";
import type { MapWarning } from "../campaign/uvtt.ts";
import type { Upload } from "./media.ts";

// The built file, by a path that is the same from `src/` and from `dist/`.
const WORKER = new URL("../../../dist/tabletop/server/map-worker.js", import.meta.url);
/** A map takes several times its size in memory while it is read. */
const oneAtATime = pLimit(1);

/** A map as a scene, whose picture is not stored yet. */
export interface MapScene {
  scene: Scene;
  picture: Upload | null;
  warnings: MapWarning[];
}

export type WorkerReply = MapScene | { mistake: Record<Language, string> };

/** Memory that can change threads uncopied. A small buffer shares its memory with others, and cannot. */
export function movable(bytes: Uint8Array | undefined): ArrayBuffer[] {
  return bytes?.buffer instanceof ArrayBuffer && bytes.length === bytes.buffer.byteLength ? [bytes.buffer] : [];
}

/** Reads the map on a thread of its own, so that no running game waits for it. `bytes` is used up. */
export function importMap(name: string, bytes: Uint8Array): Promise<MapScene> {
  return oneAtATime(async () => {
    // Its native library must be loaded by the main thread first, or it is unloaded when the worker ends.
    await import("sharp");
    const worker = new Worker(WORKER, { workerData: { name, bytes }, transferList: movable(bytes), execArgv: [] });
    const reply = await new Promise<WorkerReply>((resolve, reject) =>
      worker.on("message", resolve).on("error", reject),
    );
    if ("mistake" in reply) throw new Mistake(reply.mistake);
    return reply;
  });
}
