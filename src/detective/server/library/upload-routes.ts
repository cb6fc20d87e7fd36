import pLimit from "p-limit";
import { z } from "zod";
import { Refused } from "../../../access/refused.ts";
import { idFor } from "../../../platform/http/new-id.ts";
import { route } from "../../../platform/http/route.ts";
import { sendFile } from "../../../platform/http/send.ts";
import { found } from "../../../platform/http/who.ts";
import { prepareMedia, storeMedia } from "../../../platform/media/media.ts";
import { caseFinding, wordCheck } from "../../case/check/worded.ts";
import type { CaseOnDisk } from "../../case/disk.ts";
import { hasErrors } from "../../case/findings.ts";
import { CASE_FILE, MAX_BYTES, MAX_UPLOAD_BYTES, pathKey } from "../../case/layout.ts";
import { EXTENSIONS, isKind, mediaType } from "../../case/media.ts";
import { isTooLong } from "../../case/outline.ts";
import type { DetectiveServices } from "../services.ts";
import { byPath } from "./case-routes.ts";
import { hash, storeFolder } from "./contents.ts";
import * as tasks from "./tasks.ts";

/** Every phone in the bar fetches a picture over the same Wi-Fi, and the hall screen needs no more pixels. */
const PICTURES = { fit: 1920, keepSvg: true, refusal: new Refused(422, "not-media") };
const UPLOADS = { ...PICTURES, webp: true, recordings: EXTENSIONS.audio.map((extension) => extension.slice(1)) };

const imported = z.object({
  draft: z.string().nullable().describe("With none, nothing was stored"),
  findings: z.array(caseFinding),
  mendable: z.boolean().describe("The case may be imported again with keep=broken"),
});
export type Import = z.output<typeof imported>;

/** An imported case as a draft keeps it: with its pictures upright and shrunk, and without media that no browser would open. */
async function prepareImport(folder: CaseOnDisk, scratch: string): Promise<CaseOnDisk> {
  const sound = Object.entries(folder.media).filter(([, { fault }]) => !fault);
  const media = await pLimit(2).map(sound, async ([name, file]) => {
    if (!isKind(name, "image")) return [name, file] as const;
    // Browsers show much that the library refuses, such as a JPEG with no last row.
    const made = await prepareMedia({ path: file.path, name, scratch }, PICTURES).catch((error: unknown) =>
      error === PICTURES.refusal ? undefined : Promise.reject(error),
    );
    return [name, made ? { path: made.path, size: made.bytes } : file] as const;
  });
  return { ...folder, media: Object.fromEntries(media) };
}

export function uploadRoutes({ who, store: { files }, work, drafts }: DetectiveServices) {
  return [
    route(
      "POST /api/drafts/media",
      {
        summary: "Store a picture or a clip, for a draft to name",
        who: who.authors,
        upload: MAX_UPLOAD_BYTES,
        query: z.object({ name: z.string().max(255).default("…").describe("Only for the words of a refusal") }),
        response: z.object({ hash, size: z.number(), extension: z.string() }),
      },
      async ({ body, query }) => {
        const { hash, bytes, format } = await storeMedia(files, await prepareMedia({ ...body, ...query }, UPLOADS));
        return { hash, size: bytes, extension: `.${format}` };
      },
    ),
    route(
      "GET /api/drafts/media/:hash",
      { summary: "A draft's picture or clip", who: who.authors, query: byPath },
      ({ params, query, reply }) =>
        sendFile(reply, files, { hash: found(hash.safeParse(params.hash).data), type: mediaType(pathKey(query.path)) }),
    ),
    route(
      "POST /api/drafts/import",
      {
        summary: "Make a draft of a zipped case, whole or not at all",
        who: who.authors,
        upload: MAX_BYTES,
        query: z.object({
          keep: z.literal("broken").optional(),
          order: z.string().optional().describe("An order that is open, or that the caller has in work"),
        }),
        response: imported,
      },
      async ({ who, body, query, language, request }) => {
        const folder = await work.run(tasks.unpack, body);
        const { check, title } = await work.run(tasks.check, { plain: folder }, tasks.SOLVING);
        const { findings } = wordCheck(check, language);
        const storable = !findings.some(({ code }) => code === "CASE_NEWER" || code === "CASE_ENCODING");
        const mendable = storable && CASE_FILE in folder.texts && !isTooLong(folder, CASE_FILE);
        if (hasErrors(findings) && !(mendable && query.keep)) return { draft: null, findings, mendable };
        const contents = await storeFolder(files, await prepareImport(folder, body.scratch));
        const draft = await drafts.start(who, idFor(request, who), contents, title, query.order ?? null, true);
        return { draft, findings, mendable };
      },
    ),
  ];
}
