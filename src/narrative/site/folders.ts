import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { diskFiles, packagePath } from "../hosts/disk.ts";
import { readFile } from "../runtime/files.ts";
import type { FileHost } from "../runtime/hosts.ts";
import type { AssetFolder, StoryFolder } from "../validate/folder.ts";

/** Marks a folder as the output of `story build`, which may be written over and is no part of a story. */
export const SITE_MARK = ".storyhall-site";

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** macOS may list "й" as a letter and an accent. It also opens the file by the one letter that a script has. */
function asTyped(folder: string, name: string): string {
  const composed = name.normalize();
  return composed !== name && existsSync(join(folder, composed)) ? composed : name;
}

const isUnlisted = (name: string): boolean => name.startsWith(".") || name === "node_modules";
export const holds = (folder: string, path: string): boolean => join(path, "/").startsWith(join(folder, "/"));

/** Whether `listFiles` passes over this file or folder. */
export function isLeftOut(path: string): boolean {
  if (isUnlisted(basename(path)) || existsSync(join(path, SITE_MARK))) return true;
  try {
    return holds(realpathSync(path), realpathSync(dirname(path)));
  } catch {
    // It has just been removed, which is news too.
    return false;
  }
}

/** Paths from `root`, without hidden files, dependencies and built sites. */
export function listFiles(root: string, folder = "", above: string[] = []): string[] {
  const here = join(root, folder);
  if (!isFolder(here) || (folder && existsSync(join(here, SITE_MARK)))) return [];
  // Art is often a link to a shared folder, and a link may lead back up.
  const real = realpathSync(here);
  if (above.some((parent) => holds(real, parent))) return [];
  return readdirSync(here, { withFileTypes: true })
    .filter(({ name }) => !isUnlisted(name))
    .flatMap((entry) => {
      const name = asTyped(here, entry.name);
      return entry.isFile() || isFile(join(here, name))
        ? folder + name
        : listFiles(root, `${folder}${name}/`, [...above, real]);
    })
    .sort();
}

export function assetsIn(...roots: string[]): AssetFolder {
  const fs = diskFiles(...roots);
  const shipped = listFiles(packagePath("content/themes"));
  let listed: string[] | undefined;
  return {
    get paths() {
      listed ??= [...listFiles(roots[0] ?? "."), ...shipped];
      return listed;
    },
    has: (path) => roots.some((root) => isFile(resolve(root, path))),
    read: (path) => readFile(fs, path),
  };
}

export function openFolder(dir: string, assetsRoot?: string): StoryFolder {
  const fs = diskFiles(dir);
  const above = ["../speakers.json", ...listFiles(dir, "../i18n/")].filter((path) => isFile(join(dir, path)));
  const own = assetsIn(assetsRoot ?? dir);
  // A game keeps `ui/` beside its `story/` folder rather than in it.
  const themes = assetsIn(assetsRoot ?? dir, dir, join(dir, ".."));
  return {
    paths: [...listFiles(dir), ...above],
    read: (path) => readFile(fs, path),
    assets: Object.assign(own, { read: themes.read }),
  };
}

/** What a game may keep beside its story's folder rather than in it. */
export const SHARED = ["speakers.json", "i18n/", "ui/dialog/"];

/** A story's text files as its players get them, which are those that the validator checks. */
export function storyFiles(root: string, assetsRoot = root): FileHost & { paths(): string[] } {
  const around = [assetsRoot, join(root, "..")];
  const [own, shared] = [diskFiles(root), diskFiles(root, ...around)];
  const sharedIn = (folder: string): string[] =>
    SHARED.flatMap((path) => (isFile(join(folder, path)) ? path : listFiles(folder, path)));
  return {
    readText: (path) => (SHARED.some((start) => path.startsWith(start)) ? shared : own).readText(path),
    paths: () => [
      ...new Set([...listFiles(packagePath("content/themes")), ...around.flatMap(sharedIn), ...listFiles(root)]),
    ],
  };
}
