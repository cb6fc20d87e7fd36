import { writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { fingerprint } from "../../text/fingerprint.ts";
import { diskFiles } from "../hosts/disk.ts";
import type { Novel } from "../player/novel.ts";
import type { Project } from "./project.ts";

export const titleOf = ({ manifest, root }: Project): string => manifest.title?.trim() || basename(resolve(root));

/** A game may have had an `id` of its own in `story.json`, of any type, before the player read one. */
export function writtenId({ manifest: { id = "" } }: Project): string {
  return typeof id === "string" ? id.trim() : JSON.stringify(id);
}

/** Until a story has an id, `story serve` knows it by where it lies. So does it while `story.json` does not parse. */
export function idsOf(project: Project, live: boolean): Pick<Novel, "id" | "draftId"> {
  const { root, start, lone } = project;
  if (!live) return { id: writtenId(project) || `${titleOf(project)}#${fingerprint(basename(resolve(root)), start)}` };
  const draftId = `#${fingerprint(resolve(root), lone ? start : "")}`;
  return { id: writtenId(project) || draftId, draftId };
}

/**
 * Gives a story that has no id one, in its `story.json`. The id is not random, so that a server which builds from a
 * fresh checkout comes to the same one each time. It starts with the title, under which readers may have older saves.
 */
export function withLastingId(project: Project): Project {
  const { root, manifest, start, lone } = project;
  // A compiled ink story may itself be called story.json.
  if (writtenId(project) || lone || start === "story.json") return project;
  const id = `${titleOf(project)}#${fingerprint(resolve(root))}`;
  const json = diskFiles(root).readText("story.json") ?? "{}\n";
  const edits = modify(json, ["id"], id, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  try {
    writeFileSync(join(root, "story.json"), applyEdits(json, edits));
  } catch {
    // A story in a read-only folder still builds, and the command says that it has no id.
    return project;
  }
  return { ...project, manifest: { ...manifest, id } };
}
