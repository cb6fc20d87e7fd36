import { z } from "zod";
import type { Access } from "../../access/access.ts";
import type { Account } from "../../access/accounts.ts";
import { Refused } from "../../access/refused.ts";
import type { Clock } from "../../live/clock.ts";
import type { Room } from "../../live/room.ts";
import type { Api } from "../../platform/http/api.ts";
import { idFor } from "../../platform/http/new-id.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import { repairCommand } from "../rules/commands.ts";
import type { Detective, GameSummary } from "../rules/detective.ts";
import { MAX_TEAMS } from "../rules/limits.ts";
import { PACES } from "../rules/pace.ts";
import { type Preview, preview } from "../rules/repairs.ts";
import { settings } from "../rules/settings.ts";
import { protocolRows, resultRows, toCsv, toXlsx } from "./exports.ts";
import { type NewGame, ownGame } from "./games.ts";
import type { Shelf } from "./library/shelf.ts";
import { type Removal, removeGame } from "./removal.ts";

export interface GameCard extends GameSummary {
  id: string;
  code: string;
}

export interface Invitation {
  room: string;
  language: Language;
}

interface Needs extends Removal {
  access: Access;
  clock: Clock;
  shelf: Shelf;
  create(host: Account, game: NewGame): Promise<Room<Detective>>;
}

const language = z.enum(LANGUAGES);
const byId = z.object({ id: z.string() });

export function gameRoutes(app: Api, needs: Needs): void {
  const { access, clock, rooms, shelf, practice, create } = needs;

  app.get("/api/games", { schema: { summary: "The caller's games" } }, async (request): Promise<GameCard[]> => {
    const host = await access.require(request, "host");
    return (await rooms.ownedBy(host.id)).map(({ id, code, summary }) => ({ id, code, ...JSON.parse(summary) }));
  });

  const newGame = z.object({
    case: z.string(),
    language,
    settings: settings.partial().optional(),
    rehearsal: z.boolean().optional(),
  });
  app.post(
    "/api/games",
    { schema: { summary: "Create a game", body: newGame, response: { 200: byId.extend({ code: z.string() }) } } },
    async (request) => {
      const host = await access.require(request, "host");
      const shelved = await shelf.get(request.body.case);
      const { record } = await create(host, {
        ...request.body,
        id: idFor(request, host),
        source: { ...shelved, folder: await shelved.folder() },
      });
      return { id: record.id, code: record.code };
    },
  );

  app.delete("/api/games/:id", { schema: { summary: "Delete a game", params: byId } }, async (request) => {
    const host = await access.require(request, "host");
    if ((await rooms.find(request.params.id))?.owner !== host.id) throw new Refused(404, "not-found");
    await removeGame(needs, request.params.id);
    return {};
  });

  app.post(
    "/api/games/:id/preview",
    { schema: { summary: "What a merge or a paper entry would do", params: byId, body: repairCommand } },
    async (request): Promise<Preview> => {
      const { room } = await ownGame(needs, request, request.params.id);
      const outcome = preview(room.state, request.body, clock.now());
      if ("refused" in outcome) throw new Refused(409, outcome.refused);
      return outcome;
    },
  );

  const bots = z.object({ teams: z.number().int().min(0).max(MAX_TEAMS), pace: z.enum(PACES) });
  app.put(
    "/api/games/:id/bots",
    { schema: { summary: "Fill a rehearsal with bot teams", params: byId, body: bots } },
    async (request) => {
      const { room } = await ownGame(needs, request, request.params.id);
      if (!room.state.rehearsal) throw new Refused(409, "not-a-rehearsal");
      practice.fill(room, request.body.teams, request.body.pace);
      return {};
    },
  );

  const sheet = byId.extend({ sheet: z.enum(["results", "protocol"]), format: z.enum(["csv", "xlsx"]) });
  app.get(
    "/api/games/:id/export/:sheet/:format",
    {
      schema: {
        summary: "The results or the protocol as a spreadsheet",
        params: sheet,
        querystring: z.object({ lang: language.optional(), sealed: z.enum(["show", "hide"]).default("show") }),
      },
    },
    async (request, reply) => {
      const { id, sheet, format } = request.params;
      const { state } = (await ownGame(needs, request, id)).room;
      const { lang = state.case.language, sealed } = request.query;
      const rows = sheet === "results" ? resultRows(state, lang, sealed) : protocolRows(state, lang);
      reply.header("content-disposition", `attachment; filename="storyhall-${state.code}-${sheet}.${format}"`);
      if (format === "csv") return reply.type("text/csv; charset=utf-8").send(toCsv(rows, lang));
      return reply.type("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet").send(await toXlsx(rows));
    },
  );

  app.get(
    "/api/join/:code",
    {
      schema: { summary: "Find a game by its code, and get a device's token", params: z.object({ code: z.string() }) },
    },
    async (request, reply): Promise<Invitation> => {
      const record = await rooms.findByCode(request.params.code);
      if (!record) throw new Refused(404, "unknown-game");
      access.knowDevice(request, reply);
      const summary: GameSummary = JSON.parse(record.summary);
      return { room: record.id, language: summary.language };
    },
  );
}
