import type { Mistake } from "../../text/mistake.ts";
import { badFile, type FileFault } from "./bad-file.ts";

/** What a file is there for. A cutscene takes pictures and voices. */
export const FILE_ROLES = ["backdrop", "picture", "music", "cutscene"] as const;
export type FileRole = (typeof FILE_ROLES)[number];

// Sound alone often comes in a container that passes for a video's.
const NEEDS: Record<FileRole, { types: RegExp; otherwise: FileFault }> = {
  backdrop: { types: /^(image|video)\//, otherwise: "not-a-backdrop" },
  picture: { types: /^image\//, otherwise: "not-a-picture" },
  music: { types: /^(audio|video)\//, otherwise: "not-a-sound" },
  cutscene: { types: /^(image|audio|video)\//, otherwise: "not-for-a-cutscene" },
};

export function unsuited(role: FileRole, name: string): Mistake {
  return badFile(NEEDS[role].otherwise, { name });
}

export function mustSuit(role: FileRole, { name, type }: { name: string; type: string }): void {
  if (!NEEDS[role].types.test(type)) throw unsuited(role, name);
}
