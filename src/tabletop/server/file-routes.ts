import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import type { Api } from "../../platform/http/api.ts";
import { idFor } from "../../platform/http/new-id.ts";
import { bytesOf, SANDBOXED, takeUploads } from "../../platform/http/uploads.ts";
import { type FileFacts, id, type Scene } from "../campaign/campaign.ts";
import { archiveName } from "../campaign/file-names.ts";
import { FILE_ROLES, mustSuit, unsuited } from "../campaign/file-roles.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { MapWarning } from "../campaign/uvtt.ts";
import { packCampaign, unpackCampaign } from "./archive.ts";
import { type Desk, inCampaign, mustRun, ownerOf } from "./desk.ts";
import { importMap } from "./map-import.ts";
import { examineFile, type Upload } from "./media.ts";

export interface ImportedMap {
  scene: Scene;
  file: FileFacts | null;
  warnings: MapWarning[];
}

const named = z.object({ name: z.string().min(1).max(255) });

function uploadRoutes(app: Api, desk: Desk): void {
  const { access, campaigns } = desk;
  takeUploads(app, (request) => access.require(request, "host"));
  const keep = async (campaign: string, upload: Upload): Promise<FileFacts> => {
    const { name, type, size } = upload;
    return { id: await campaigns.addFile(campaign, upload), name, type, size };
  };

  app.post(
    "/api/campaigns/:campaign/files",
    {
      bodyLimit: LIMITS.fileBytes,
      schema: {
        summary: "Upload a picture, a video or a sound; with `role`, only one that can serve as that",
        params: inCampaign,
        querystring: named.extend({ role: z.enum(FILE_ROLES).optional() }),
      },
    },
    async (request): Promise<FileFacts> => {
      await ownerOf(desk, request);
      const { name, role } = request.query;
      const upload = await examineFile(name, bytesOf(request), role && unsuited(role, name));
      if (role) mustSuit(role, upload);
      return keep(request.params.campaign, upload);
    },
  );

  app.post(
    "/api/campaigns/:campaign/maps",
    {
      bodyLimit: LIMITS.fileBytes,
      schema: {
        summary: "Turn a Universal VTT map into a scene for the editor to add",
        params: inCampaign,
        querystring: named,
      },
    },
    async (request): Promise<ImportedMap> => {
      await ownerOf(desk, request);
      const { scene, picture, warnings } = await importMap(request.query.name, bytesOf(request));
      const file = picture && (await keep(request.params.campaign, picture));
      return { scene: { ...scene, picture: file?.id ?? null }, file, warnings };
    },
  );

  app.post(
    "/api/campaigns/import",
    {
      bodyLimit: LIMITS.archiveBytes,
      schema: { summary: "Import a .ttrpg.zip as a new campaign" },
    },
    async (request) => {
      const host = await access.require(request, "host");
      const { campaign, uploads } = await unpackCampaign(bytesOf(request));
      return { id: await campaigns.createCopy(host.id, campaign, uploads, idFor(request, host)) };
    },
  );
}

export async function fileRoutes(app: Api, desk: Desk): Promise<void> {
  const { access, store, campaigns } = desk;
  await app.register(async (scope) => uploadRoutes(scope.withTypeProvider(), desk));

  app.get(
    "/api/campaigns/:campaign/files/:file",
    {
      schema: {
        summary: "A campaign's file, or its thumbnail",
        params: inCampaign.extend({ file: id }),
        querystring: z.object({ size: z.enum(["full", "small"]).default("full") }),
      },
    },
    async (request, reply) => {
      await mustRun(desk, request);
      const file = await campaigns.file(request.params.campaign, request.params.file);
      const small = request.query.size === "small";
      const hash = small ? file?.thumbnail : file?.hash;
      if (!file || !hash || !(await store.files.has(hash))) throw new Refused(404, "not-found");
      return reply
        .type(small ? "image/webp" : file.type)
        .headers(SANDBOXED)
        .header("cache-control", "private, max-age=86400")
        .sendFile(hash, store.files.folder, { contentType: false, cacheControl: false });
    },
  );

  app.get(
    "/api/campaigns/:campaign/archive",
    {
      schema: {
        summary: "The campaign as .ttrpg.zip, with its media and without its saves",
        params: inCampaign,
      },
    },
    async (request, reply) => {
      const host = await access.require(request, "host");
      const { id: campaignId, campaign } = await campaigns.get(host.id, request.params.campaign);
      const media = await campaigns.files(campaignId);
      const zip = await packCampaign(campaign, media, store.files);
      return reply
        .type("application/zip")
        .header("content-disposition", `attachment; filename*=UTF-8''${encodeURIComponent(archiveName(campaign))}`)
        .send(zip);
    },
  );
}
