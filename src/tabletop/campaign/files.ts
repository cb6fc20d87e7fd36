import type { Campaign } from "./campaign.ts";
import type { FileRole } from "./file-roles.ts";

interface FileUse {
  file: string;
  role: FileRole;
  /** The scene, creature or material that uses it. */
  by: { id: string; name: string };
}

export function filesUsed({ scenes, npcs, players, tokens, materials }: Campaign): FileUse[] {
  const use = (by: FileUse["by"], role: FileRole, file: string | null): FileUse[] =>
    file === null ? [] : [{ file, role, by }];
  return [
    ...scenes.flatMap((scene) => [
      ...use(scene, "backdrop", scene.picture),
      ...use(scene, "music", scene.music),
      ...scene.cutscene.files.flatMap((file) => use(scene, "cutscene", file)),
    ]),
    ...[...npcs, ...players, ...tokens, ...materials].flatMap((item) => use(item, "picture", item.picture)),
  ];
}

export interface Picture {
  id: string;
  video: boolean;
}

/** Null if there is none, or its file is missing. */
export function pictureOf(id: string | null, files: Record<string, { type: string }>): Picture | null {
  const file = id === null ? undefined : files[id];
  return id !== null && file ? { id, video: file.type.startsWith("video/") } : null;
}
