import { z } from "zod";
import type { Api } from "../../../platform/http/api.ts";
import { idFor } from "../../../platform/http/new-id.ts";
import { languageOf } from "../../../platform/http/route.ts";
import { bytesOf, takeUploads } from "../../../platform/http/uploads.ts";
import { wordCheck } from "../../case/check/worded.ts";
import { type CaseFinding, hasErrors } from "../../case/findings.ts";
import { unzipCase } from "../../case/folder.ts";
import { CASE_FILE, MAX_BYTES, MAX_UPLOAD_BYTES } from "../../case/layout.ts";
import { isTooLong } from "../../case/outline.ts";
import { STAND_IN } from "../../case/shape.ts";
import { type Contents, refuseIfTooLarge, storeFolder } from "./contents.ts";
import type { Drafts } from "./drafts.ts";
import type { LibraryNeeds } from "./needs.ts";
import { prepareImport, prepareUpload } from "./uploads.ts";

export type Upload = Contents["media"][string] & { extension: string };

/** With no draft, nothing was stored. `mendable` says that the case may be imported again with `keep=broken`. */
export interface Import {
  draft: string | null;
  findings: CaseFinding[];
  mendable: boolean;
}

/** `app` must be a scope of its own. */
export function uploadRoutes(app: Api, { access, store, checker }: LibraryNeeds, drafts: Drafts): void {
  takeUploads(app, (request) => access.require(request, "author"));

  app.post(
    "/api/drafts/media",
    { bodyLimit: MAX_UPLOAD_BYTES, schema: { summary: "Store a picture or a clip, for a draft to name" } },
    async (request): Promise<Upload> => {
      const { bytes, extension } = await prepareUpload(bytesOf(request));
      return { hash: await store.files.put(bytes), size: bytes.length, extension };
    },
  );

  const querystring = z.object({ keep: z.literal("broken").optional() });
  app.post(
    "/api/drafts/import",
    { bodyLimit: MAX_BYTES, schema: { summary: "Make a draft of a zipped case, whole or not at all", querystring } },
    async (request): Promise<Import> => {
      const author = await access.require(request, "author");
      const folder = await unzipCase(bytesOf(request), refuseIfTooLarge);
      const { check, editions } = await checker.check(folder);
      const { findings } = wordCheck(check, languageOf(request));
      const storable = !findings.some(({ code }) => code === "CASE_NEWER" || code === "CASE_ENCODING");
      const mendable = storable && CASE_FILE in folder.texts && !isTooLong(folder, CASE_FILE);
      if (hasErrors(findings) && !(mendable && request.query.keep)) return { draft: null, findings, mendable };
      const title = editions[0]?.title.replace(STAND_IN, "") ?? "";
      const contents = await storeFolder(store.files, await prepareImport(folder));
      const draft = await drafts.create(author, idFor(request, author), { ...contents, title });
      return { draft, findings, mendable };
    },
  );
}
