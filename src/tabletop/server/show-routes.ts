import { z } from "zod";
import type { Api } from "../../platform/http/api.ts";
import { idFor } from "../../platform/http/new-id.ts";
import { id, name } from "../campaign/campaign.ts";
import { thumbnail } from "../rules/save.ts";
import { type Desk, inCampaign, ownerOf } from "./desk.ts";
import { rollDice } from "./dice.ts";
import { order } from "./shows.ts";

const inShow = z.object({ show: id });
const launch = z.union([
  z.object({ save: id }),
  z.strictObject({ card: id.optional(), players: z.array(id).max(100).optional() }),
]);

export function showRoutes(app: Api, desk: Desk): void {
  const { access, shows } = desk;

  app.post(
    "/api/campaigns/:campaign/shows",
    {
      schema: {
        summary: "Open a show: empty, from a card, with players, or from a save",
        params: inCampaign,
        body: launch,
      },
    },
    async (request) => {
      const host = await access.require(request, "host");
      const room = await shows.launch(host, request.params.campaign, request.body, idFor(request, host));
      return { id: room.record.id };
    },
  );

  app.get(
    "/api/campaigns/:campaign/shows",
    { schema: { summary: "The campaign's shows that were never ended", params: inCampaign } },
    async (request) => shows.unfinished((await ownerOf(desk, request)).id, request.params.campaign),
  );

  app.delete(
    "/api/shows/:show",
    { schema: { summary: "Delete a show; its saves stay", params: inShow } },
    async (request) => {
      await shows.remove(await access.require(request, "host"), request.params.show);
      return {};
    },
  );

  app.post(
    "/api/shows/:show/rolls",
    {
      schema: {
        summary: "Roll dice",
        params: inShow,
        body: z.object({ notation: z.string().max(80), secret: z.boolean() }),
      },
    },
    async (request) => {
      const host = await access.requireConsole(request, (show) => show === request.params.show);
      const room = await shows.own(host, request.params.show);
      const roll = rollDice(request.body.notation, request.body.secret);
      await order(room, host, { type: "rolled", roll });
      return roll;
    },
  );

  app.post(
    "/api/shows/:show/saves",
    {
      schema: {
        summary: "Save the table; a repeat with the same `press` writes nothing",
        params: inShow,
        body: z.object({ press: id, name, over: id.nullable().default(null), thumbnail: thumbnail.default(null) }),
      },
    },
    async (request) => {
      const host = await access.requireConsole(request, (show) => show === request.params.show);
      return { id: await shows.save(host, await shows.own(host, request.params.show), request.body) };
    },
  );
}
