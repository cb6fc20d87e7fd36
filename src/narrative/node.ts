// What `storyhall/narrative` is in Node, where there is no download to keep small.
import { diskFiles } from "./hosts/disk.ts";
import { ink } from "./ink.ts";
import { assemble, type Runtime, type RuntimeOptions } from "./runtime/runtime.ts";
import { themeReader } from "./theme/reader.ts";
import { findJsonError } from "./validate/json-faults.ts";

export * from "./index.ts";

export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return assemble({ fs: diskFiles("."), ink: ink(), ...options }, { themeReader, findJsonError }).runtime;
}
