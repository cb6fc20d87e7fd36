import { upload } from "../../../ui/request.ts";
import { toast } from "../../../ui/toasts.tsx";
import { MAX_UPLOAD_BYTES } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { isKind, type MediaKind } from "../../case/media.ts";
import type { Upload } from "../../server/library/upload-routes.ts";
import { refusalOf } from "../prepare/words.ts";
import type { Sitting } from "./sitting.ts";

/** Adds a picture or a clip to the draft; `use` names it somewhere in the same step. A refusal is shown as a toast. */
export async function addMedia(
  sitting: Sitting,
  file: File,
  kind: MediaKind | null,
  use: (manuscript: Manuscript, path: string) => unknown,
): Promise<void> {
  const refuse = (code: string, message = ""): void => toast(`${file.name}: ${refusalOf({ code, message })}`, "bad");
  if (file.size > MAX_UPLOAD_BYTES) return refuse("upload-too-large");
  const reply = await upload<Upload>("/api/drafts/media", file);
  if (!reply.ok) return refuse(reply.code, reply.message);
  const { hash, size, extension } = reply.value;
  if (kind && !isKind(extension, kind)) return refuse(`not-${kind}`);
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
