import { Failure } from "../failure.ts";
import { ModelProcess } from "./model-process.ts";
import { noRuntime } from "./no-runtime.ts";

// A child process cannot run TypeScript, so it takes the module from `dist/` also when its caller runs from `src/`.
const WORKER = new URL("../../../dist/judge/worker.js", import.meta.url);

async function start(folders: string[], signal: AbortSignal): Promise<ModelProcess> {
  signal.throwIfAborted();
  const child = new ModelProcess(WORKER, folders);
  const stop = (): Promise<void> => child.kill();
  signal.addEventListener("abort", stop);
  try {
    await child.ready();
    return child;
  } catch (error) {
    await stop();
    signal.throwIfAborted();
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

function isCrash(error: unknown): error is Failure {
  return error instanceof Failure && error.cause === "crashed";
}

/** Loads ONNX Runtime with no model, in a process of its own, as native code may crash. */
export async function probeRuntime(signal: AbortSignal): Promise<void> {
  try {
    await (await start([], signal)).kill();
  } catch (error) {
    throw isCrash(error) ? noRuntime(error.detail) : error;
  }
}

/** `folders` are those of the model and of the lessons. */
export async function launch(folders: string[], signal: AbortSignal): Promise<ModelProcess> {
  try {
    return await start(folders, signal);
  } catch (error) {
    // A dead process cannot say whether the runtime or the model brought it down.
    if (isCrash(error)) await probeRuntime(signal);
    throw error;
  }
}
