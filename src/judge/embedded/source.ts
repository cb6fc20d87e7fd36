import { basename, join, resolve } from "node:path";
import type { BackendSource } from "../backend.ts";
import { installModel, verifyModel } from "./install.ts";
import { launch, probeRuntime } from "./launch.ts";
import { MODEL } from "./model.ts";
import type { ModelProcess } from "./model-process.ts";

const NAME = "mDeBERTa-v3";

export function modelFolder(cacheDir: string): string {
  return join(cacheDir, "models", basename(MODEL.repository));
}

/** A folder that the user picked is only read. */
export function embeddedSource(cacheDir: string, picked?: string): BackendSource {
  const folder = resolve(picked || modelFolder(cacheDir));
  return {
    name: NAME,
    concurrency: 1,
    async start(signal, onDownload) {
      if (picked) await verifyModel(MODEL, folder);
      else await installModel(MODEL, folder, signal, onDownload, () => probeRuntime(signal));
      const folders = [folder, join(cacheDir, "lessons")];
      let child = await launch(folders, signal);
      const running = async (): Promise<ModelProcess> => {
        if (child.alive) return child;
        await verifyModel(MODEL, folder);
        child = await launch(folders, signal);
        return child;
      };
      return {
        id: MODEL.repository,
        name: NAME,
        read: async (question) => (await running()).read(question),
        study: async (teaching) => (await running()).study(teaching),
        close: () => child.kill(),
      };
    },
  };
}
