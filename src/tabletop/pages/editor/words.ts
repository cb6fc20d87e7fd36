import { translator } from "../../../text/translator.ts";

/** Words that several parts of the editor use. */
export const words = translator("campaignEditor");

export function named({ name }: { name: string }): string {
  return name.trim() || words("untitled");
}
