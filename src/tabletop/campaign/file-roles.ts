import { type Code, Problem } from "../../text/message.ts";

/** What a file is there for. A cutscene takes pictures and voices. */
export const FILE_ROLES = ["backdrop", "picture", "music", "cutscene"] as const;
export type FileRole = (typeof FILE_ROLES)[number];

// Sound alone often comes in a container that passes for a video's.
const NEEDS: Record<FileRole, { types: RegExp; otherwise: Code }> = {
  backdrop: { types: /^(image|video)\//, otherwise: "badFile.not-a-backdrop" },
  picture: { types: /^image\//, otherwise: "badFile.not-a-picture" },
  music: { types: /^(audio|video)\//, otherwise: "badFile.not-a-sound" },
  cutscene: { types: /^(image|audio|video)\//, otherwise: "badFile.not-for-a-cutscene" },
};

export function unsuited(role: FileRole, name: string): Problem {
  return new Problem(NEEDS[role].otherwise, { name });
}

export function mustSuit(role: FileRole, { name, type }: { name: string; type: string }): void {
  if (!NEEDS[role].types.test(type)) throw unsuited(role, name);
}
