import { z } from "zod";
import { idFor } from "../../platform/http/new-id.ts";
import { route } from "../../platform/http/route.ts";
import { sendFile, sendJson, sendZip } from "../../platform/http/send.ts";
import { found } from "../../platform/http/who.ts";
import { prepareMedia } from "../../platform/media/media.ts";
import { fileFacts, id } from "../campaign/campaign.ts";
import { FILE_ROLES, mustSuit, unsuited } from "../campaign/file-roles.ts";
import { LIMITS } from "../campaign/limits.ts";
import { packCampaign, unpackCampaign } from "./archive.ts";
import { MEDIA_RULES } from "./campaigns.ts";
import { jobFor } from "./documents.ts";
import { importedMap, prepareMapPicture, splitMap, writeImportedMap } from "./map-import.ts";
import { itsConsole, itsHost, type TabletopServices } from "./services.ts";

const named = z.object({ name: z.string().min(1).max(255) });

export function fileRoutes(services: TabletopServices) {
  const { store, who, work, campaigns } = services;
  return [
    route(
      "POST /api/campaigns/:campaign/files",
      {
        summary: "Upload a picture, a video or a sound; with `role`, only one that can serve as that",
        who: itsHost(services),
        upload: LIMITS.fileBytes,
        query: named.extend({ role: z.enum(FILE_ROLES).optional() }),
        response: fileFacts,
      },
      async ({ params, query: { name, role }, body }) => {
        const upload = await prepareMedia({ ...body, name }, { ...MEDIA_RULES, refusal: role && unsuited(role, name) });
        if (role) mustSuit(role, upload);
        return campaigns.addFile(params.campaign, upload);
      },
    ),
    route(
      "POST /api/campaigns/:campaign/maps",
      {
        summary: "Turn a Universal VTT map into a scene for the editor to add",
        who: itsHost(services),
        upload: LIMITS.fileBytes,
        query: named,
        response: importedMap,
      },
      async ({ params, query: { name }, body, reply }) => {
        const { json, picture } = await work.run(splitMap, { ...body, name }, jobFor(body.size));
        const file = picture && (await campaigns.addFile(params.campaign, await prepareMapPicture(picture)));
        const imported = await work.run(writeImportedMap, { json, name, file }, jobFor(json.length));
        return sendJson(reply, imported);
      },
    ),
    route(
      "POST /api/campaigns/import",
      {
        summary: "Import a .ttrpg.zip as a new campaign",
        who: who.hosts,
        upload: LIMITS.archiveBytes,
        response: z.object({ id }),
      },
      async ({ who: host, body, request }) => {
        const { encoded, uploads } = await unpackCampaign(work, body, await campaigns.names(host.id));
        return { id: await campaigns.create(host.id, encoded, uploads, idFor(request, host)) };
      },
    ),
    route(
      "GET /api/campaigns/:campaign/files/:file",
      {
        summary: "A campaign's file, or its thumbnail",
        who: itsConsole(services),
        query: z.object({ size: z.enum(["full", "small"]).default("full") }),
      },
      async ({ params, query, reply }) => {
        const file = found(await campaigns.file(params.campaign, params.file));
        const sent = query.size === "small" ? { hash: found(file.thumbnail), type: "image/webp" } : file;
        return sendFile(reply, store.files, sent, "immutable");
      },
    ),
    route(
      "GET /api/campaigns/:campaign/archive",
      { summary: "The campaign as .ttrpg.zip, with its media and without its saves", who: itsHost(services) },
      async ({ params, reply }) => {
        const { name, entries } = await packCampaign(services, params.campaign);
        return sendZip(reply, store.files, name, entries);
      },
    ),
  ];
}
