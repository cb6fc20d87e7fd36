import { z } from "zod";
import type { Api } from "../../platform/http/api.ts";
import { idFor } from "../../platform/http/new-id.ts";
import type { RecordKind, Unreadable } from "../../store/record-kind.ts";
import { LANGUAGES } from "../../text/language.ts";
import { blankCampaign } from "../campaign/blank.ts";
import { type Campaign, campaign, type FileFacts, name } from "../campaign/campaign.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { Campaigns } from "./campaigns.ts";
import { checkCampaign, type Problem } from "./check.ts";
import { installDemo } from "./demo.ts";
import { type Desk, inCampaign, ownerOf } from "./desk.ts";
import type { Unfinished } from "./shows.ts";

export interface CampaignRow {
  id: string;
  name: string;
  editedAt: number;
  scenes: number;
  saves: number;
  cover: string | null;
  problem: Unreadable | null;
  unfinished: Unfinished[];
}

export interface OpenCampaign {
  revision: number;
  campaign: Campaign;
  files: Record<string, FileFacts>;
}

/** Marks the accounts that have had the demo, so that a deleted one stays deleted. */
const DEMO_GIVEN: RecordKind<true> = { name: "demo campaign given", version: 1, schema: z.literal(true) };

const language = z.enum(LANGUAGES);

/** The first still picture that a show of it would meet. */
async function coverOf(campaigns: Campaigns, id: string, pictures: string[]): Promise<string | null> {
  for (const picture of pictures) if ((await campaigns.file(id, picture))?.thumbnail) return picture;
  return null;
}

export function campaignRoutes(app: Api, desk: Desk): void {
  const { access, store, campaigns, saves, shows } = desk;

  app.get(
    "/api/campaigns",
    {
      schema: {
        summary: "The host's campaigns; a newcomer's list starts with the demo",
        querystring: z.object({ lang: language.default("ru") }),
      },
    },
    async (request): Promise<CampaignRow[]> => {
      const { id: owner } = await access.require(request, "host");
      const isNew = (await store.records.create(DEMO_GIVEN, owner, true)) === "created";
      if (isNew && (await campaigns.ownedBy(owner)).length === 0)
        await installDemo(campaigns, owner, request.query.lang);
      const unfinished = await shows.unfinished(owner);
      const rows = (await campaigns.ownedBy(owner)).map(
        async ({ id, changedAt, value, problem }): Promise<CampaignRow> => ({
          id,
          name: value?.name ?? "",
          editedAt: changedAt,
          scenes: value?.scenes ?? 0,
          saves: await saves.count(id),
          cover: await coverOf(campaigns, id, value?.pictures ?? []),
          problem,
          unfinished: unfinished.filter(({ campaignId }) => campaignId === id),
        }),
      );
      return (await Promise.all(rows)).sort((a, b) => b.editedAt - a.editedAt);
    },
  );

  app.post(
    "/api/campaigns",
    {
      schema: {
        summary: "Make an empty campaign, or a copy of the demo",
        body: z.union([z.object({ name }), z.object({ demo: language })]),
      },
    },
    async (request) => {
      const { id: owner } = await access.require(request, "host");
      const { body } = request;
      const id = idFor(request, { id: owner });
      if ("demo" in body) return { id: await installDemo(campaigns, owner, body.demo, id) };
      return { id: await campaigns.create(owner, blankCampaign(body.name), new Map(), id) };
    },
  );

  app.get(
    "/api/campaigns/:campaign",
    { schema: { summary: "A campaign and its files", params: inCampaign } },
    async (request): Promise<OpenCampaign> => {
      const host = await access.require(request, "host");
      const { id, revision, campaign: contents } = await campaigns.get(host.id, request.params.campaign);
      const files = Object.entries(await campaigns.files(id)).map(([file, { name, type, size }]) => [
        file,
        { id: file, name, type, size },
      ]);
      return { revision, campaign: contents, files: Object.fromEntries(files) };
    },
  );

  app.put(
    "/api/campaigns/:campaign",
    {
      bodyLimit: LIMITS.documentBytes,
      onRequest: async (request) => void (await access.require(request, "host")),
      schema: {
        summary: "Replace the given revision of a campaign",
        params: inCampaign,
        body: z.object({ revision: z.int(), campaign }),
      },
    },
    async (request) => {
      const host = await access.require(request, "host");
      return {
        revision: await campaigns.update(
          host.id,
          request.params.campaign,
          request.body.revision,
          request.body.campaign,
        ),
      };
    },
  );

  app.delete(
    "/api/campaigns/:campaign",
    { schema: { summary: "Delete a campaign, its saves and its shows", params: inCampaign } },
    async (request) => {
      const host = await ownerOf(desk, request);
      await shows.removeAll(host.id, request.params.campaign);
      await campaigns.remove(host.id, request.params.campaign);
      await saves.removeAll(request.params.campaign);
      return {};
    },
  );

  app.get(
    "/api/campaigns/:campaign/check",
    {
      schema: {
        summary: "Missing files, unreachable cards and faults in cutscenes",
        params: inCampaign,
        querystring: z.object({ lang: language.default("en") }),
      },
    },
    async (request): Promise<Problem[]> => {
      const host = await access.require(request, "host");
      const { id, campaign: contents } = await campaigns.get(host.id, request.params.campaign);
      return checkCampaign(contents, await campaigns.files(id), request.query.lang);
    },
  );
}
