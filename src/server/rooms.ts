import { toString as drawQr } from "qrcode";
import { z } from "zod";
import { type Access, SEATS, type Visitor } from "../access/access.ts";
import { Refused } from "../access/refused.ts";
import { type Listening, reachableOrigins } from "../live/addresses.ts";
import type { Feature } from "../platform/feature.ts";
import type { Api } from "../platform/http/api.ts";
import { SANDBOXED } from "../platform/http/uploads.ts";
import type { RoomRecord } from "../store/log.ts";
import type { Store } from "../store/store.ts";

export interface Lobby {
  find(id: string): Promise<{ record: RoomRecord; feature: Feature } | undefined>;
}

export function lobbyOf(store: Store, features: Feature[]): Lobby {
  return {
    async find(id) {
      const record = await store.log.room("id", id);
      const feature = features.find(({ kind }) => kind === record?.kind);
      return record && feature && { record, feature };
    },
  };
}

/** The room in the address, for its host or the host's phone. To anyone else it does not exist. */
export async function hostedRoom(
  { access, lobby }: Pick<Needs, "access" | "lobby">,
  request: Visitor & { params: { room: string } },
): Promise<{ record: RoomRecord; feature: Feature }> {
  const { id } = await access.requireConsole(request, (room) => room === request.params.room);
  const found = await lobby.find(request.params.room);
  if (found?.record.owner !== id) throw new Refused(404, "not-found");
  return found;
}

interface Needs {
  access: Access;
  store: Store;
  lobby: Lobby;
  listening(): Listening;
}

/** What the rooms of every game have in common: assets, addresses and QR codes. */
export function roomRoutes(app: Api, { access, store, lobby, listening }: Needs): void {
  const room = z.object({ room: z.string() });

  app.get(
    "/api/rooms/:room/assets/:asset",
    {
      schema: { summary: "A picture or clip that the caller's view names", params: room.extend({ asset: z.string() }) },
    },
    async (request, reply) => {
      const found = await lobby.find(request.params.room);
      if (!found) throw new Refused(404, "not-found");
      for (const role of SEATS) {
        const actor = await access.admit(request, role, found.record);
        const open = actor && (await found.feature.open(found.record));
        const asset = open?.asset(request.params.asset);
        if (!actor || !asset || !open?.room.shows(actor, request.params.asset)) continue;
        await store.files.has(asset.hash);
        return reply
          .type(asset.type)
          .header("cache-control", "private, max-age=86400, immutable")
          .headers(SANDBOXED)
          .sendFile(asset.hash, store.files.folder, { contentType: false, cacheControl: false });
      }
      throw new Refused(404, "not-found");
    },
  );

  app.get(
    "/api/addresses",
    {
      schema: { summary: "The origins at which phones may reach this server", response: { 200: z.array(z.string()) } },
    },
    async (request) => {
      await access.requireConsole(request, () => true);
      return reachableOrigins(listening(), request.headers.host);
    },
  );

  app.get(
    "/api/qr",
    { schema: { summary: "A QR code as SVG", querystring: z.object({ text: z.string().min(1).max(300) }) } },
    async ({ query }, reply) =>
      reply
        .type("image/svg+xml")
        .header("cache-control", "private, max-age=86400")
        .send(await drawQr(query.text, { type: "svg", margin: 3 })),
  );
}
