import { badFile } from "./bad-file.ts";

/** What a file is there for, and the types that can serve. A cutscene takes pictures and voices. */
const ROLES = { backdrop: /^(image|video)\//, picture: /^image\//, music: /^(audio|video)\//, cutscene: /^/ };

export type FileRole = keyof typeof ROLES;
export const FILE_ROLES = ["backdrop", "picture", "music", "cutscene"] as const satisfies FileRole[];

export function mustSuit(role: FileRole, { name, type }: { name: string; type: string }): void {
  if (!ROLES[role].test(type)) throw badFile(role === "music" ? "not-a-sound" : "not-a-picture", { name });
}
