import { z } from "zod";
import { route } from "../../platform/http/route.ts";
import { name } from "../campaign/campaign.ts";
import { saveRow } from "./saves.ts";
import { sendList } from "./send-list.ts";
import { itsConsole, itsHost, type TabletopServices } from "./services.ts";

export function saveRoutes(services: TabletopServices) {
  const { saves, shows } = services;
  return [
    route(
      "GET /api/campaigns/:campaign/saves",
      { summary: "The campaign's saves, newest first", who: itsConsole(services), response: z.array(saveRow) },
      async ({ params, reply }) => sendList(reply, await saves.list(params.campaign)),
    ),
    route(
      "PATCH /api/campaigns/:campaign/saves/:save",
      { summary: "Rename a save", who: itsHost(services), body: z.object({ name: name.trim().min(1) }) },
      ({ params, body }) => saves.rename(params.campaign, params.save, body.name),
    ),
    route(
      "POST /api/campaigns/:campaign/saves/:save/bring-back",
      { summary: "Swap a save with the version that it overwrote", who: itsHost(services) },
      async ({ who, params: { campaign, save } }) => shows.forget(who, campaign, await saves.bringBack(campaign, save)),
    ),
    route(
      "DELETE /api/campaigns/:campaign/saves/:save",
      { summary: "Delete a save", who: itsHost(services) },
      async ({ who, params: { campaign, save } }) => shows.forget(who, campaign, await saves.remove(campaign, save)),
    ),
  ];
}
