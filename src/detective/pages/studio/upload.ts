import { translator } from "../../../text/translator.ts";
import { upload } from "../../../ui/api.ts";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import { MAX_UPLOAD_BYTES } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { isKind, type MediaKind } from "../../case/media.ts";
import type { EditableDraft } from "./editable-draft.ts";
import { follow, type ListItem } from "./follow.ts";

const t = translator("studioMedia");

/** The field that a file is for. */
export interface MediaTarget {
  /** The item that holds the field, if it is in a list. */
  item?: ListItem | undefined;
  /** Runs inside the edit, with the item's index by then. An empty path means no file. False if the field is gone. */
  put(manuscript: Manuscript, path: string, index: number): boolean;
}

/** Adds a picture or a clip to the draft, and puts it in its field in the same step. A refusal is shown as a toast. */
export async function addMedia(
  draft: EditableDraft,
  file: File,
  kind?: MediaKind,
  target?: MediaTarget,
): Promise<void> {
  const report = (what: string): void => toast(`${file.name}: ${what}`, "bad");
  if (file.size > MAX_UPLOAD_BYTES) return report(explain("upload-too-large"));
  const stopFollowing = target?.item && follow(draft, target.item);
  draft.countUpload(1);
  const reply = await upload("POST /api/drafts/media", { query: { name: file.name } }, file);
  draft.countUpload(-1);
  const index = stopFollowing?.() ?? 0;
  if (!reply.ok) return report(reply.message);
  const { hash, size, extension } = reply.value;
  if (kind && !isKind(extension, kind)) return report(explain(`not-${kind}`));
  const words = file.name
    .replace(/\.\w+$/, "")
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const path = `media/${[...(words ?? []).slice(0, 5), hash.slice(0, 6)].join("-").slice(-60)}${extension}`;
  draft.edit((manuscript, media) => {
    media[path] = { hash, size };
    if (target && !(index >= 0 && manuscript.readable && target.put(manuscript, path, index))) report(t("orphan"));
  });
}
