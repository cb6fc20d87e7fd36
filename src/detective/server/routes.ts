import { z } from "zod";
import type { Access } from "../../access/access.ts";
import type { Account } from "../../access/accounts.ts";
import type { Api } from "../../access/api.ts";
import { Refused } from "../../access/refused.ts";
import type { Room } from "../../live/room.ts";
import type { Rooms } from "../../live/rooms.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import type { Shelf } from "../library/shelf.ts";
import { PACES } from "../rehearsal/pace.ts";
import type { Detective, GameSummary } from "../rules/detective.ts";
import { MAX_TEAMS } from "../rules/limits.ts";
import { settings } from "../rules/settings.ts";
import { protocolRows, resultRows, toCsv, toXlsx } from "./exports.ts";
import { type NewGame, ownGame } from "./games.ts";
import type { Practice } from "./practice.ts";

export interface GameCard extends GameSummary {
  id: string;
  code: string;
}

export interface Invitation {
  room: string;
  language: Language;
}

interface Needs {
  access: Access;
  rooms: Rooms<Detective>;
  shelf: Shelf;
  practice: Practice;
  create(host: Account, game: NewGame): Promise<Room<Detective>>;
}

const language = z.enum(LANGUAGES);
const byId = z.object({ id: z.string() });

export function gameRoutes(app: Api, needs: Needs): void {
  const { access, rooms, shelf, practice, create } = needs;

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
        source: { ...shelved, folder: await shelved.folder() },
      });
      return { id: record.id, code: record.code };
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
        querystring: z.object({ lang: language.optional() }),
      },
    },
    async (request, reply) => {
      const { id, sheet, format } = request.params;
      const { state } = (await ownGame(needs, request, id)).room;
      const rows = (sheet === "results" ? resultRows : protocolRows)(state, request.query.lang ?? state.case.language);
      reply.header("content-disposition", `attachment; filename="storyhall-${state.code}-${sheet}.${format}"`);
      if (format === "csv") return reply.type("text/csv; charset=utf-8").send(toCsv(rows));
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
