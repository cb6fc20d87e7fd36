import Bowser from "bowser";
import { z } from "zod";
import type { Access } from "../access/access.ts";
import type { Api } from "../platform/http/api.ts";
import { hostedRoom, type Lobby } from "./rooms.ts";

interface Needs {
  access: Access;
  lobby: Lobby;
  /** Closes the room's sockets whose seat is gone. */
  recheck(room: string): Promise<void>;
}

const device = z.object({
  id: z.string(),
  kind: z.enum(["screen", "console"]),
  browser: z.string().nullable(),
  pairedAt: z.number().nullable(),
  online: z.boolean().nullable().describe("Known for screens alone"),
});

function describeBrowser(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent);
  return [browser.name, os.name].filter(Boolean).join(", ");
}

/** The screens and the host's phones that are paired with a room. */
export function deviceRoutes(app: Api, needs: Needs): void {
  const { tokens } = needs.access;
  const params = z.object({ room: z.string() });

  const list = { summary: "The room's paired screens and host's phones", params, response: { 200: z.array(device) } };
  app.get("/api/rooms/:room/devices", { schema: list }, async (request) => {
    const { record, feature } = await hostedRoom(needs, request);
    const { online } = (await feature.open(record)).room;
    const devices = await tokens.devicesOf(record.id);
    return devices.map((paired) => ({
      ...paired,
      browser: paired.browser && describeBrowser(paired.browser),
      online: paired.kind === "screen" ? online.includes(`s${paired.id}`) : null,
    }));
  });

  const unpair = { summary: "Unpair one", params: params.extend({ device: z.string() }) };
  app.delete("/api/rooms/:room/devices/:device", { schema: unpair }, async (request) => {
    const { record } = await hostedRoom(needs, request);
    await tokens.unpair(record.id, request.params.device);
    await needs.recheck(record.id);
    return {};
  });
}
