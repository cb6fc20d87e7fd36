import { z } from "zod";
import type { Api } from "../../platform/http/api.ts";
import { id, name } from "../campaign/campaign.ts";
import { type Desk, inCampaign, mustRun, ownerOf } from "./desk.ts";
import type { Displaced } from "./saves.ts";

const inSave = inCampaign.extend({ save: id });

export function saveRoutes(app: Api, desk: Desk): void {
  const { saves, shows } = desk;
  const changing = async (
    request: Parameters<typeof ownerOf>[1] & { params: z.infer<typeof inSave> },
    change: (campaign: string, save: string) => Promise<Displaced>,
  ): Promise<object> => {
    const { campaign, save } = request.params;
    const host = await ownerOf(desk, request);
    await shows.forget(host, campaign, await change(campaign, save));
    return {};
  };

  app.get(
    "/api/campaigns/:campaign/saves",
    { schema: { summary: "The campaign's saves, newest first", params: inCampaign } },
    async (request) => {
      await mustRun(desk, request);
      return saves.list(request.params.campaign);
    },
  );

  app.patch(
    "/api/campaigns/:campaign/saves/:save",
    { schema: { summary: "Rename a save", params: inSave, body: z.object({ name: name.trim().min(1) }) } },
    (request) => changing(request, (campaign, save) => saves.rename(campaign, save, request.body.name)),
  );

  app.post(
    "/api/campaigns/:campaign/saves/:save/bring-back",
    { schema: { summary: "Swap a save with the version that it overwrote", params: inSave } },
    (request) => changing(request, (campaign, save) => saves.bringBack(campaign, save)),
  );

  app.delete(
    "/api/campaigns/:campaign/saves/:save",
    { schema: { summary: "Delete a save", params: inSave } },
    (request) => changing(request, (campaign, save) => saves.remove(campaign, save)),
  );
}
