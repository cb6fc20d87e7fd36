import { dirname, join, relative, resolve } from "node:path";
import { Problem } from "../../text/message.ts";
import { diskFiles } from "../hosts/disk.ts";
import { type Manifest, manifestShape } from "../runtime/story/companion-shapes.ts";
import { entryScripts, firstScript } from "../validate/scripts.ts";
import { isFile, isFolder, openFolder } from "./folders.ts";

export interface Project {
  root: string;
  /** Where the paths of pictures and sounds start. */
  assetsRoot: string;
  manifest: Manifest;
  /** The first script, from the root. */
  start: string;
  /** One script, named by itself, in a folder that has no `story.json` and may hold other stories. */
  lone?: boolean;
}

export function readManifest(root: string): Manifest {
  try {
    return manifestShape(JSON.parse(diskFiles(root).readText("story.json") ?? "{}"), "$");
  } catch {
    // The validator and the runtime each report it, with its place.
    return {};
  }
}

/** Takes a story's folder, or one of its scripts. */
export function openProject(target: string, assetsRoot?: string): Project {
  if (isFile(target)) {
    const folder = dirname(target);
    const above = join(folder, "..");
    const marksRoot = (root: string): boolean =>
      isFile(join(root, "story.json")) && resolve(root, "story.json") !== resolve(target);
    const root = !marksRoot(folder) && marksRoot(above) ? above : folder;
    const start = relative(root, target).replaceAll("\\", "/");
    return { root, assetsRoot: assetsRoot ?? root, manifest: readManifest(root), start, lone: !marksRoot(root) };
  }
  if (!isFolder(target)) throw new Problem("storyCommand.not-found", { target });
  const manifest = readManifest(target);
  const folder = openFolder(target);
  const scripts = entryScripts(folder);
  const start = manifest.start ?? firstScript(scripts);
  if (start !== undefined || folder.paths.includes("index.html"))
    return { root: target, assetsRoot: assetsRoot ?? target, manifest, start: start ?? "" };
  // It may be story.json that names the first script.
  const written = folder.read("story.json");
  if (written instanceof Problem) throw written;
  throw new Problem(scripts.length === 0 ? "storyCommand.no-script" : "storyCommand.no-first-script", { target });
}
