import type { Account } from "../../../access/accounts.ts";
import type { Api } from "../../../platform/http/api.ts";
import { languageOf } from "../../../platform/http/route.ts";
import type { Case } from "../../case/case.ts";
import { type ModelTrial, tryModel } from "../../case/cheater/model.ts";
import { inLanguage } from "../../case/fields.ts";
import { isVoiced } from "../../case/media.ts";
import { defaultSettings, type Settings } from "../../rules/settings.ts";
import { byId, byLanguage, byPath, type LibraryNeeds } from "./needs.ts";
import { type Badges, badgesOf, finishedNights, type Night } from "./nights.ts";
import { type Preview, verdictsOf } from "./preview.ts";
import { sendCaseMedia, sendZip } from "./replies.ts";
import { editionIn, mayReplace, type Shelved } from "./shelf.ts";

export interface CaseCard {
  id: string;
  editions: (Pick<Case, "language" | "title" | "tagline" | "difficulty"> & { settings: Settings; voiced: boolean })[];
  /** The author's name; null for a shipped case. */
  author: string | null;
  mayReplace: boolean;
  badges: Badges;
  /** The caller's own finished games of this case. */
  played: Pick<Night, "date" | "venue">[];
}

/** A shipped case is looked after by all the authors. */
export function isAuthorOf(account: Account, shelved: Shelved): boolean {
  return shelved.author === null ? account.role !== "host" : mayReplace(account, shelved);
}

export function caseRoutes(app: Api, { access, store, rooms, shelf, judging, judgeSettings }: LibraryNeeds): void {
  app.get("/api/cases", { schema: { summary: "The library of cases" } }, async (request): Promise<CaseCard[]> => {
    const account = await access.require(request, "host", "author");
    const nights = await finishedNights(store, rooms);
    return (await shelf.all()).map((shelved) => {
      const own = nights.filter(({ caseId }) => caseId === shelved.id);
      return {
        id: shelved.id,
        editions: shelved.editions.map((edition) => {
          const { language, title, tagline, difficulty } = edition;
          return {
            language,
            title,
            tagline,
            difficulty,
            settings: defaultSettings(edition),
            voiced: isVoiced(edition),
          };
        }),
        author: shelved.author?.name ?? null,
        mayReplace: mayReplace(account, shelved),
        badges: badgesOf(own),
        played: own.filter(({ host }) => host === account.id).map(({ date, venue }) => ({ date, venue })),
      };
    });
  });

  app.get(
    "/api/cases/:id",
    { schema: { summary: "A whole case, with its solution and checks", params: byId, querystring: byLanguage } },
    async (request): Promise<Preview> => {
      await access.require(request, "host", "author");
      const shelved = await shelf.get(request.params.id);
      const [edition, checked] = [editionIn(shelved, request.query.language), await shelved.checked()];
      const credits = inLanguage(checked.file?.credits ?? "", edition.language);
      return { case: edition, credits, verdicts: verdictsOf(checked, languageOf(request)) };
    },
  );

  app.delete(
    "/api/cases/:id",
    { schema: { summary: "Take a case out of the library", params: byId } },
    async (request) => {
      await shelf.withdraw(await access.require(request, "host", "author"), request.params.id);
      await judging.rulings.clear(request.params.id);
      return {};
    },
  );

  app.get("/api/cases/:id/cover", { schema: { summary: "A case's cover", params: byId } }, async (request, reply) => {
    await access.require(request, "host", "author");
    const shelved = await shelf.get(request.params.id);
    const { cover } = editionIn(shelved, undefined);
    return sendCaseMedia(reply, await shelved.file(cover), cover);
  });

  app.get(
    "/api/cases/:id/media",
    { schema: { summary: "A picture or clip of a case", params: byId, querystring: byPath } },
    async (request, reply) => {
      await access.require(request, "host", "author");
      const { path } = request.query;
      return sendCaseMedia(reply, await (await shelf.get(request.params.id)).file(path), path);
    },
  );

  app.get("/api/cases/:id/zip", { schema: { summary: "A case as a zip", params: byId } }, async (request, reply) => {
    await access.require(request, "host", "author");
    const shelved = await shelf.get(request.params.id);
    return sendZip(reply, shelved.id, (await shelved.folder()).files);
  });

  app.get(
    "/api/cases/:id/nights",
    { schema: { summary: "A case's finished games: all for its author, one's own for a host", params: byId } },
    async (request): Promise<Omit<Night, "host">[]> => {
      const account = await access.require(request, "host", "author");
      const shelved = await shelf.get(request.params.id);
      return (await finishedNights(store, rooms))
        .filter(({ caseId, host }) => caseId === shelved.id && (host === account.id || isAuthorOf(account, shelved)))
        .map(({ host, ...night }) => night);
    },
  );

  app.post(
    "/api/cases/:id/model-trial",
    { schema: { summary: "Ask the judge's language model to name the culprit", params: byId, body: byLanguage } },
    async (request): Promise<ModelTrial> => {
      await access.require(request, "host", "author");
      const edition = editionIn(await shelf.get(request.params.id), request.body.language);
      return tryModel(edition, judgeSettings(), languageOf(request));
    },
  );
}
