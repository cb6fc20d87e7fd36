import { upload } from "../../../ui/request.ts";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import { MAX_UPLOAD_BYTES } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { isKind, type MediaKind } from "../../case/media.ts";
import type { Upload } from "../../server/library/upload-routes.ts";
import type { Sitting } from "./sitting.ts";

/** Adds a picture or a clip to the draft; `use` names it somewhere in the same step. A refusal is shown as a toast. */
export async function addMedia(
  sitting: Sitting,
  file: File,
  kind: MediaKind | null,
  use: (manuscript: Manuscript, path: string) => unknown,
): Promise<void> {
  const refuse = (why: string): void => toast(`${file.name}: ${why}`, "bad");
  if (file.size > MAX_UPLOAD_BYTES) return refuse(explain("upload-too-large"));
  const reply = await upload<Upload>("/api/drafts/media", file);
  if (!reply.ok) return refuse(reply.message);
  const { hash, size, extension } = reply.value;
  if (kind && !isKind(extension, kind)) return refuse(explain(`not-${kind}`));
  const words = file.name
    .replace(/\.\w+$/, "")
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const path = `media/${[...(words ?? []).slice(0, 5), hash.slice(0, 6)].join("-").slice(-60)}${extension}`;
  sitting.edit((manuscript) => {
    sitting.media = { ...sitting.media, [path]: { hash, size } };
    use(manuscript, path);
  });
}
