import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import { idFor } from "../../platform/http/new-id.ts";
import { route } from "../../platform/http/route.ts";
import { sendFile } from "../../platform/http/send.ts";
import { found, owned } from "../../platform/http/who.ts";
import { LANGUAGES } from "../../text/language.ts";
import { repairCommand } from "../rules/commands.ts";
import { gameSummary } from "../rules/detective.ts";
import { MAX_TEAMS } from "../rules/limits.ts";
import { PACES } from "../rules/pace.ts";
import { preview, repairPreview } from "../rules/repairs.ts";
import { protocolRows, resultRows, toCsv, toXlsx } from "./exports.ts";
import { coverOf, createGame, newGame, removeGame } from "./games.ts";
import type { DetectiveServices } from "./services.ts";
import { summaryOf } from "./summary.ts";

const gameKeys = z.object({ id: z.string(), code: z.string() });
const gameCard = gameSummary.extend(gameKeys.shape);
const invitation = z.object({ room: z.string(), language: z.string() });
const spreadsheet = z.object({ sheet: z.enum(["results", "protocol"]), format: z.enum(["csv", "xlsx"]) });

export type GameCard = z.output<typeof gameCard>;
export type Invitation = z.output<typeof invitation>;

export function gameRoutes(services: DetectiveServices) {
  const { who, access, store, clock, rooms, practice, itsConsole } = services;
  return [
    route(
      "GET /api/games",
      { summary: "The caller's games", who: who.hosts, response: z.array(gameCard) },
      async ({ who }) =>
        (await rooms.ownedBy(who.id)).flatMap((record) => {
          const game = summaryOf(record);
          return game ? { ...game, id: record.id, code: record.code } : [];
        }),
    ),
    route(
      "POST /api/games",
      { summary: "Create a game", who: who.hosts, body: newGame, response: gameKeys },
      async ({ who, body, request }) => (await createGame(services, who, { ...body, id: idFor(request, who) })).record,
    ),
    route("DELETE /api/games/:id", { summary: "Delete a game", who: who.hosts }, async ({ who, params }) =>
      removeGame(services, owned(who, await rooms.find(params.id)).id),
    ),
    route(
      "GET /api/games/:id/cover",
      { summary: "The cover of a game's own copy of its case", who: who.hosts },
      async ({ who, params, reply }) =>
        sendFile(reply, store.files, await coverOf(services, owned(who, await rooms.find(params.id)).id)),
    ),
    route(
      "POST /api/games/:id/preview",
      {
        summary: "What a merge or a paper entry would do",
        who: itsConsole,
        body: repairCommand,
        response: repairPreview,
      },
      ({ who: { room }, body }) => {
        const outcome = preview(room.state, body, clock.now());
        if ("refused" in outcome) throw new Refused(409, outcome.refused);
        return outcome;
      },
    ),
    route(
      "PUT /api/games/:id/bots",
      {
        summary: "Fill a rehearsal with bot teams",
        who: itsConsole,
        body: z.object({ teams: z.int().min(0).max(MAX_TEAMS), pace: z.enum(PACES) }),
      },
      ({ who: { room }, body }) => {
        if (!room.state.rehearsal) throw new Refused(409, "not-a-rehearsal");
        practice.fill(room, body.teams, body.pace);
      },
    ),
    route(
      "GET /api/games/:id/export/:sheet/:format",
      {
        summary: "The results or the protocol, as csv or xlsx",
        who: itsConsole,
        query: z.object({ lang: z.enum(LANGUAGES).optional(), sealed: z.enum(["show", "hide"]).default("show") }),
      },
      async ({ who, params, query, reply }) => {
        const { data, success } = spreadsheet.safeParse(params);
        if (!success) throw new Refused(400, "malformed");
        const { state } = who.room;
        const { lang = state.case.language, sealed } = query;
        const rows = data.sheet === "results" ? resultRows(state, lang, sealed) : protocolRows(state, lang);
        reply.header(
          "content-disposition",
          `attachment; filename="storyhall-${state.code}-${data.sheet}.${data.format}"`,
        );
        if (data.format === "csv") return reply.type("text/csv; charset=utf-8").send(toCsv(rows, lang));
        return reply.type("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet").send(await toXlsx(rows));
      },
    ),
    route(
      "GET /api/join/:code",
      { summary: "Find a game by its code, and get a device's token", who: who.anyone, response: invitation },
      async ({ params, request, reply }) => {
        const record = await rooms.findByCode(params.code);
        if (!record) throw new Refused(404, "unknown-game");
        access.knowDevice(request, reply);
        return { room: record.id, language: found(summaryOf(record)).language };
      },
    ),
  ];
}
