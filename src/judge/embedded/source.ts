import { basename, join, resolve } from "node:path";
import type { ExaminerSource } from "../examiner.ts";
import { examinerId } from "./head.ts";
import { installModel, verifyModel } from "./install.ts";
import { launch, probeRuntime } from "./launch.ts";
import { MODEL } from "./model.ts";

const NAME = "mDeBERTa-v3";

export function modelFolder(cacheDir: string): string {
  return join(cacheDir, "models", basename(MODEL.repository));
}

/** A folder that the user picked is only read. */
export function embeddedSource(cacheDir: string, picked?: string): ExaminerSource {
  const folder = resolve(picked || modelFolder(cacheDir));
  return {
    name: NAME,
    concurrency: 1,
    async start(signal, onDownload) {
      if (picked) await verifyModel(MODEL, folder);
      else await installModel(MODEL, folder, signal, onDownload, () => probeRuntime(signal));
      let child = await launch(folder, signal);
      return {
        id: examinerId(),
        name: NAME,
        async read(question) {
          if (!child.alive) {
            await verifyModel(MODEL, folder);
            child = await launch(folder, signal);
          }
          return child.read(question);
        },
        close: () => child.kill(),
      };
    },
  };
}
