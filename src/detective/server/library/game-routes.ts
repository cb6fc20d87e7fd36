import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { isRefusalCode, Refused } from "../../../access/refused.ts";
import type { Api } from "../../../platform/http/api.ts";
import { languageOf } from "../../../platform/http/route.ts";
import { extensionOf } from "../../../platform/media/identify.ts";
import { LANGUAGES } from "../../../text/language.ts";
import type { Case } from "../../case/case.ts";
import { renameMedia, storiesOf } from "../../case/media.ts";
import type { Game } from "../../rules/game.ts";
import { isOver } from "../../rules/position.ts";
import { defaultSettings } from "../../rules/settings.ts";
import { copyCase, ownGame, refreshAddress } from "../games.ts";
import { isAuthorOf } from "./case-routes.ts";
import { byId, type LibraryNeeds } from "./needs.ts";
import { type NightReport, nightReport } from "./night-report.ts";
import { type Preview, verdictsOf } from "./preview.ts";
import { sendMedia, sendZip } from "./replies.ts";

export type Preparation = Preview & Pick<Game, "code" | "address" | "settings" | "position" | "rehearsal">;

function sameButForMedia(one: Case, other: Case): boolean {
  const bare = (played: Case): Case => renameMedia(played, () => "");
  return isDeepStrictEqual(bare(one), bare(other));
}

export function preparationRoutes(app: Api, needs: LibraryNeeds): void {
  const { access, store, rooms, shelf, listening } = needs;

  app.get(
    "/api/games/:id/preparation",
    { schema: { summary: "A game's own copy of its case, with the checks and all that the kit needs", params: byId } },
    async (request): Promise<Preparation> => {
      const { room } = await ownGame(needs, request, request.params.id);
      await refreshAddress(room, listening(), request.headers.host);
      const { case: played, code, address, settings, position, rehearsal } = room.state;
      const shelved = await shelf.find(played.id);
      const current = shelved?.editions.some((edition) => sameButForMedia(edition, played));
      const verdicts = shelved && current ? verdictsOf(await shelved.checked(), languageOf(request)) : null;
      return { case: played, verdicts, code, address, settings, position, rehearsal };
    },
  );

  app.put(
    "/api/games/:id/case",
    {
      schema: {
        summary: "Swap a game's case, until its lobby opens",
        params: byId,
        body: z.object({ case: z.string(), language: z.enum(LANGUAGES) }),
      },
    },
    async (request) => {
      const { room, host } = await ownGame(needs, request, request.params.id);
      const shelved = await shelf.get(request.body.case);
      const copy = await copyCase(store.files, { ...shelved, folder: await shelved.folder() }, request.body.language);
      // Timers and the hint's price were chosen for one case, and another brings its own.
      const { minutes, hintPrice } =
        shelved.id === room.state.case.id ? room.state.settings : defaultSettings(copy.case);
      const settings = { ...room.state.settings, minutes, hintPrice };
      const actor = { role: "host", id: host.id, name: host.name } as const;
      const answer = await room.submit(actor, null, { type: "swap-case", ...copy, settings });
      if (answer.ok) return {};
      const code = answer.code === "out-of-turn" ? "lobby-open" : answer.code;
      throw new Refused(409, isRefusalCode(code) ? code : "failed");
    },
  );

  app.get(
    "/api/games/:id/media/:asset",
    { schema: { summary: "Any picture or clip of a game, for its host", params: byId.extend({ asset: z.string() }) } },
    async (request, reply) => {
      const { assets } = (await ownGame(needs, request, request.params.id)).room.state;
      const asset = Object.hasOwn(assets, request.params.asset) ? assets[request.params.asset] : undefined;
      return sendMedia(reply, asset && (await store.files.read(asset.hash)), asset?.type);
    },
  );

  app.get(
    "/api/games/:id/audio",
    { schema: { summary: "A game's narration as a zip, in playing order", params: byId } },
    async (request, reply) => {
      const { case: played, assets, code } = (await ownGame(needs, request, request.params.id)).room.state;
      const clips: [string, Uint8Array][] = [];
      for (const [order, { name, lines }] of storiesOf(played).entries()) {
        for (const [index, { voice }] of lines.entries()) {
          const asset = voice === null ? undefined : assets[voice];
          if (!asset) continue;
          const file = `${order + 1}-${name}-${String(index + 1).padStart(2, "0")}.${extensionOf(asset.type)}`;
          clips.push([file, await store.files.read(asset.hash)]);
        }
      }
      return sendZip(reply, `storyhall-${code}-audio`, clips);
    },
  );

  app.get(
    "/api/games/:id/report",
    {
      schema: {
        summary: "Which fields teams missed and which decoy worked, for the host and the author",
        params: byId,
      },
    },
    async (request): Promise<NightReport> => {
      const account = await access.require(request, "host", "author");
      const record = await rooms.find(request.params.id);
      if (!record) throw new Refused(404, "not-found");
      const { state } = await rooms.open(record);
      const shelved = state.rehearsal || !isOver(state.position) ? undefined : await shelf.find(state.case.id);
      if (record.owner !== account.id && !(shelved && isAuthorOf(account, shelved)))
        throw new Refused(404, "not-found");
      if (!isOver(state.position)) throw new Refused(409, "not-finished");
      return nightReport(state);
    },
  );
}
