import { parentPort, workerData } from "node:worker_threads";
import { Mistake } from "../../text/mistake.ts";
import { nameOfFile } from "../campaign/file-names.ts";
import { sceneFromMap } from "../campaign/uvtt-scene.ts";
import { movable, type WorkerReply } from "./map-import.ts";
import { openMap } from "./open-map.ts";

const { name, bytes }: { name: string; bytes: Uint8Array } = workerData;

try {
  const { map, fitted, picture } = await openMap(name, bytes);
  const scene = sceneFromMap(map, fitted, nameOfFile(name));
  parentPort?.postMessage({ scene, picture, warnings: fitted.warnings } satisfies WorkerReply, movable(picture?.bytes));
} catch (error) {
  if (!(error instanceof Mistake)) throw error;
  parentPort?.postMessage({ mistake: { ru: error.say("ru"), en: error.say("en") } } satisfies WorkerReply);
}
