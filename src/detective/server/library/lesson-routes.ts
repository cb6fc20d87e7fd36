import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Learning } from "../../../judge/judge.ts";
import type { Api } from "../../../platform/http/api.ts";
import { teachingsOf } from "../../case/teachings.ts";
import { ownGame } from "../games.ts";
import { outlineOf } from "./contents.ts";
import { Drafts } from "./drafts.ts";
import { byId, byLanguage, type LibraryNeeds } from "./needs.ts";
import type { ListedRuling } from "./past-rulings.ts";

export type Lessons = { field: string; learning: Learning }[];

export function lessonRoutes(app: Api, needs: LibraryNeeds): void {
  const { access, store, clock, checker, judge, judging } = needs;
  const drafts = new Drafts(store.records, clock);
  // The studio asks again and again while the judge learns, and a draft is slow to read.
  const read = new LRUCache<string, ReturnType<typeof teachingsOf>>({ max: 8 });

  app.get(
    "/api/drafts/:id/lessons",
    {
      schema: {
        summary: "Have the judge learn a draft's examples, and say how it fares",
        params: byId,
        querystring: byLanguage,
      },
    },
    async (request): Promise<Lessons> => {
      const draft = await drafts.get(await access.require(request, "author"), request.params.id);
      const key = `${draft.id} ${draft.changedAt} ${draft.revision}`;
      let teachings = read.get(key);
      if (!teachings) {
        const folder = outlineOf(draft);
        teachings = teachingsOf(folder, await checker.check(folder));
        read.set(key, teachings);
      }
      const language = request.query.language ?? teachings[0]?.teaching.lang;
      return teachings
        .filter(({ teaching }) => teaching.lang === language)
        .map(({ name, teaching }) => ({
          field: name,
          learning: judge().learn(teaching, `${draft.id} ${name} ${language}`),
        }));
    },
  );

  app.get(
    "/api/games/:id/lessons",
    { schema: { summary: "Have the judge learn a game's case, and say how far it has come", params: byId } },
    async (request): Promise<Lessons> => {
      const { room } = await ownGame(needs, request, request.params.id);
      return (await judging.prepare(room.state)).map(({ field, learning }) => ({
        field,
        learning:
          learning.state === "learnt" ? { ...learning, forecast: { ...learning.forecast, chances: [] } } : learning,
      }));
    },
  );

  app.get(
    "/api/cases/:id/rulings",
    { schema: { summary: "The hosts' rulings that a case keeps", params: byId } },
    async (request): Promise<ListedRuling[]> => {
      await access.require(request);
      return judging.rulings.of(request.params.id);
    },
  );

  app.post(
    "/api/cases/:id/rulings/removal",
    {
      schema: {
        summary: "Have a case forget rulings",
        params: byId,
        body: z.object({ ids: z.array(z.string().max(64)) }),
      },
    },
    async (request) => {
      await access.require(request);
      await judging.rulings.remove(request.params.id, request.body.ids);
      return {};
    },
  );
}
