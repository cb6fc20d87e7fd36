import { decodeText } from "../../text/decode.ts";
import type { FileHost } from "../runtime/hosts.ts";

/** `src/` and `dist/` are equally deep, so this holds for both. */
const PACKAGE_ROOT = "../../../..";

// Node's modules are asked for at run time, so that the same entry loads in a browser with no bundler's help.
const builtin = globalThis.process?.getBuiltinModule;

export function packagePath(path: string): string {
  // Not `new URL(path, import.meta.url)`, which bundlers take for a file to include.
  return builtin("node:path").join(builtin("node:url").fileURLToPath(import.meta.url), PACKAGE_ROOT, path);
}

/** Reads from the first folder that has the file, then from the themes that ship with the package. */
export function diskFiles(...folders: string[]): FileHost {
  return {
    readText(path) {
      if (!builtin) return null;
      const { readFileSync, statSync } = builtin("node:fs");
      const { resolve } = builtin("node:path");
      const roots = path.startsWith("ui/dialog/") ? [...folders, packagePath("content/themes")] : folders;
      const file = roots
        .map((root) => resolve(root, path))
        .find((at) => statSync(at, { throwIfNoEntry: false })?.isFile());
      return file === undefined ? null : decodeText(readFileSync(file), path);
    },
  };
}
