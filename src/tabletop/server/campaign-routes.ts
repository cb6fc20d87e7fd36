import { z } from "zod";
import { idFor } from "../../platform/http/new-id.ts";
import { route } from "../../platform/http/route.ts";
import { sendJson } from "../../platform/http/send.ts";
import { encode, type RecordKind } from "../../store/record-kind.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import { blankCampaign } from "../campaign/blank.ts";
import { id, name } from "../campaign/campaign.ts";
import { LIMITS } from "../campaign/limits.ts";
import { CAMPAIGN, campaignEdit, openCampaign, writeOpenCampaign } from "./campaigns.ts";
import { campaignFinding, checkCampaign } from "./check.ts";
import { installDemo } from "./demo.ts";
import { unreadable } from "./documents.ts";
import { itsHost, type TabletopServices } from "./services.ts";
import { unfinished } from "./shows.ts";

const campaignRow = z.object({
  id,
  name: z.string(),
  editedAt: z.number(),
  scenes: z.int(),
  saves: z.int(),
  cover: z.string().nullable(),
  problem: unreadable,
  unfinished: z.array(unfinished),
});
export type CampaignRow = z.infer<typeof campaignRow>;

/** Marks the accounts that have had the demo, so that a deleted one stays deleted. */
const DEMO_GIVEN: RecordKind<true> = { name: "demo campaign given", version: 1, schema: z.literal(true) };

const language = z.enum(LANGUAGES);

export function campaignRoutes(services: TabletopServices) {
  const { store, who, campaigns, saves, shows } = services;

  /** The first still picture that a show of it would meet. */
  async function coverOf(id: string, pictures: string[]): Promise<string | null> {
    for (const picture of pictures) if ((await campaigns.file(id, picture))?.thumbnail) return picture;
    return null;
  }

  async function list(owner: string, demo: Language): Promise<CampaignRow[]> {
    const isNew = (await store.records.create(DEMO_GIVEN, owner, true)) === "created";
    if (isNew && (await campaigns.summaries({ owner })).length === 0) await installDemo(services, owner, demo);
    const running = await shows.unfinished(owner);
    const rows = (await campaigns.summaries({ owner })).map(async ({ id, changedAt, value, problem }) => ({
      id,
      name: value?.name ?? "",
      editedAt: changedAt,
      scenes: value?.scenes ?? 0,
      saves: await saves.count(id),
      cover: await coverOf(id, value?.pictures ?? []),
      problem,
      unfinished: running.filter(({ campaignId }) => campaignId === id),
    }));
    return (await Promise.all(rows)).sort((a, b) => b.editedAt - a.editedAt);
  }

  return [
    route(
      "GET /api/campaigns",
      {
        summary: "The host's campaigns; a newcomer's list starts with the demo",
        who: who.hosts,
        query: z.object({ lang: language.default("ru") }),
        response: z.array(campaignRow),
      },
      ({ who: host, query }) => services.beforeClose(list(host.id, query.lang)),
    ),
    route(
      "POST /api/campaigns",
      {
        summary: "Make an empty campaign, or a copy of the demo",
        who: who.hosts,
        body: z.union([z.object({ name }), z.object({ demo: language })]),
        response: z.object({ id }),
      },
      async ({ who: host, body, request }) => {
        const id = idFor(request, host);
        if ("demo" in body) return { id: await installDemo(services, host.id, body.demo, id) };
        return { id: await campaigns.create(host.id, encode(CAMPAIGN, blankCampaign(body.name)), new Map(), id) };
      },
    ),
    route(
      "GET /api/campaigns/:campaign",
      { summary: "A campaign and its files", who: itsHost(services), response: openCampaign },
      async ({ params, reply }) => {
        const json = await campaigns.run(writeOpenCampaign, params.campaign, {});
        return sendJson(reply, json);
      },
    ),
    route(
      "PUT /api/campaigns/:campaign",
      {
        summary: "Replace the given revision of a campaign",
        who: itsHost(services),
        upload: LIMITS.documentBytes,
        body: campaignEdit,
        response: z.object({ revision: z.int() }),
      },
      async ({ params, body }) => ({ revision: await campaigns.update(params.campaign, body) }),
    ),
    route(
      "DELETE /api/campaigns/:campaign",
      { summary: "Delete a campaign, its saves and its shows", who: itsHost(services) },
      async ({ who: host, params }) => {
        await shows.removeAll(host.id, params.campaign);
        await campaigns.remove(params.campaign);
        await saves.removeAll(params.campaign);
      },
    ),
    route(
      "GET /api/campaigns/:campaign/check",
      {
        summary: "Missing files, unreachable cards and faults in cutscenes",
        who: itsHost(services),
        query: z.object({ lang: language.default("en") }),
        response: z.array(campaignFinding),
      },
      ({ params, query }) => campaigns.run(checkCampaign, params.campaign, { language: query.lang }),
    ),
  ];
}
