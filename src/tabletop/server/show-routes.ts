import { z } from "zod";
import type { Visitor } from "../../access/access.ts";
import { idFor } from "../../platform/http/new-id.ts";
import { route } from "../../platform/http/route.ts";
import { submit } from "../../platform/http/submit.ts";
import { type Campaign, id } from "../campaign/campaign.ts";
import { rollDice, rollReply } from "./dice.ts";
import { sendList } from "./send-list.ts";
import { itsHost, type TabletopServices } from "./services.ts";
import { launch, saveRequest, unfinished } from "./shows.ts";

function* notesIn({ npcs, players }: Campaign): Generator<{ id: string; notes: string }> {
  for (const { id, notes } of [...npcs, ...players]) if (notes) yield { id, notes };
}

export function showRoutes(services: TabletopServices) {
  const { who, shows } = services;
  const panel = (request: Visitor & { params: { show: string } }) => who.consoleOf(request, request.params.show);
  return [
    route(
      "POST /api/campaigns/:campaign/shows",
      {
        summary: "Open a show: empty, from a card, with players, or from a save",
        who: itsHost(services),
        body: launch,
        response: z.object({ id }),
      },
      async ({ who: host, params, body, request }) => {
        const room = await shows.launch(host, params.campaign, body, idFor(request, host));
        return { id: room.record.id };
      },
    ),
    route(
      "GET /api/campaigns/:campaign/shows",
      { summary: "The campaign's shows that were never ended", who: itsHost(services), response: z.array(unfinished) },
      ({ who: host, params }) => shows.unfinished(host.id, params.campaign),
    ),
    route("DELETE /api/shows/:show", { summary: "Delete a show; its saves stay", who: who.hosts }, (call) =>
      shows.remove(call.who, call.params.show),
    ),
    route(
      "GET /api/shows/:show/notes",
      {
        summary: "The notes on the show's NPCs and players",
        who: panel,
        response: z.array(z.object({ id, notes: z.string() })),
      },
      async ({ who: host, params, reply }) =>
        sendList(reply, notesIn((await shows.own(host, params.show)).state.campaign)),
    ),
    route(
      "POST /api/shows/:show/rolls",
      {
        summary: "Roll dice",
        who: panel,
        body: z.object({ notation: z.string().max(80), secret: z.boolean() }),
        response: rollReply,
      },
      async ({ who: host, params, body }) => {
        const room = await shows.own(host, params.show);
        const roll = rollDice(body.notation, body.secret);
        await submit(room, host, { type: "rolled", roll });
        return roll;
      },
    ),
    route(
      "POST /api/shows/:show/saves",
      {
        summary: "Save the table; a repeat with the same `press` writes nothing",
        who: panel,
        body: saveRequest,
        response: z.object({ id }),
      },
      async ({ who: host, params, body }) => ({ id: await shows.save(host, await shows.own(host, params.show), body) }),
    ),
  ];
}
