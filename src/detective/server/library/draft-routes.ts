import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Api } from "../../../platform/http/api.ts";
import { idFor } from "../../../platform/http/new-id.ts";
import { decode } from "../../../store/record-kind.ts";
import { LANGUAGES } from "../../../text/language.ts";
import type { Case } from "../../case/case.ts";
import { type ModelTrial, tryModel } from "../../case/cheater/model.ts";
import { freeId, pathKey } from "../../case/layout.ts";
import { Manuscript } from "../../case/manuscript.ts";
import { STAND_IN } from "../../case/shape.ts";
import { freshId, starterCase } from "../../case/starter.ts";
import { checkContents, contents, hash, loadFolder, MAX_ALL_TEXT_BYTES, outlineOf, storeFolder } from "./contents.ts";
import { type DraftCard, Drafts, type OpenDraft, type Writing } from "./drafts.ts";
import { byId, byLanguage, byPath, type LibraryNeeds } from "./needs.ts";
import { type Verdicts, verdictsOf } from "./preview.ts";
import { type Draft, ORDER, type Order } from "./records.ts";
import { sendCaseMedia, sendZip } from "./replies.ts";
import { editionIn, mayReplace } from "./shelf.ts";
import { uploadRoutes } from "./upload-routes.ts";

export type { DraftCard };
export type EditedDraft = OpenDraft & { wish: Order | null };

export interface DraftCheck {
  revision: number;
  verdicts: Verdicts;
  editions: Case[];
  /** The title of the library's case that publishing would replace. */
  replaces: string | null;
}

const title = z.string().trim().max(200);
const languages = z.array(z.enum(LANGUAGES)).min(1);
const beginning = z.union([
  z.object({ copy: z.string().describe("The id of a case in the library") }),
  z.object({ title, languages, order: z.string().optional() }),
]);

export function draftRoutes(app: Api, needs: LibraryNeeds): void {
  const { access, store, clock, shelf, checker, judgeSettings } = needs;
  const drafts = new Drafts(store.records, clock);
  app.register(async (scope) => uploadRoutes(scope.withTypeProvider(), needs, drafts));

  async function own(request: FastifyRequest<{ Params: { id: string } }>): Promise<[Account, OpenDraft]> {
    const author = await access.require(request, "author");
    return [author, await drafts.get(author, request.params.id)];
  }

  /** A copy of someone else's case gets an id of its own, so that it can stand beside the original. */
  async function copyOf(author: Account, id: string): Promise<Writing & Pick<Draft, "source">> {
    const shelved = await shelf.get(id);
    const { texts, media } = await storeFolder(store.files, await shelved.folder());
    const manuscript = new Manuscript(texts);
    const taken = await shelf.ids();
    if (!mayReplace(author, shelved)) manuscript.set(["id"], freeId(id.slice(0, 56), taken));
    const source = { identity: shelved.identity, revision: shelved.revision };
    return { texts: manuscript.texts(), media, title: editionIn(shelved, undefined).title, source };
  }

  app.get("/api/drafts", { schema: { summary: "The caller's drafts" } }, async (request): Promise<DraftCard[]> => {
    return drafts.all(await access.require(request, "author"));
  });

  app.post(
    "/api/drafts",
    {
      schema: {
        summary: "Start a draft from the starter case, perhaps for an order, or from a case in the library",
        body: beginning,
        response: { 200: byId },
      },
    },
    async (request) => {
      const author = await access.require(request, "author");
      const { body } = request;
      const id = idFor(request, author);
      if ("copy" in body) return { id: await drafts.create(author, id, await copyOf(author, body.copy)) };
      const order = body.order === undefined ? null : await store.records.get(ORDER, body.order);
      if (order === undefined) throw new Refused(404, "not-found");
      const starter = await starterCase({ ...body, id: freshId() });
      const { texts, media } = await storeFolder(store.files, starter);
      const manuscript = new Manuscript(texts);
      if (order) manuscript.set(["difficulty"], order.difficulty);
      const fresh = { texts: manuscript.texts(), media, title: body.title, order: body.order ?? null };
      return { id: await drafts.create(author, id, fresh) };
    },
  );

  app.get(
    "/api/drafts/:id",
    { schema: { summary: "A draft", params: byId } },
    async (request): Promise<EditedDraft> => {
      const [, draft] = await own(request);
      const order = draft.order !== null && (await store.records.read(ORDER, { id: draft.order }));
      return { ...draft, wish: (order && decode(ORDER, order).value) || null };
    },
  );

  app.put(
    "/api/drafts/:id",
    {
      bodyLimit: 2 * MAX_ALL_TEXT_BYTES,
      onRequest: async (request) => void (await access.require(request, "author")),
      schema: {
        summary: "Save a draft over the revision that was edited",
        params: byId,
        body: contents.extend({ revision: z.number().int(), title }),
        response: { 200: z.object({ revision: z.number() }) },
      },
    },
    async (request) => {
      const [, draft] = await own(request);
      const { revision, ...writing } = request.body;
      await checkContents(store.files, writing);
      return { revision: await drafts.save(draft, revision, writing) };
    },
  );

  app.delete("/api/drafts/:id", { schema: { summary: "Discard a draft", params: byId } }, async (request) => {
    await drafts.discard(await access.require(request, "author"), request.params.id);
    return {};
  });

  app.get(
    "/api/drafts/:id/check",
    { schema: { summary: "Check a draft, and compile it as far as it goes", params: byId } },
    async (request): Promise<DraftCheck> => {
      const [author, draft] = await own(request);
      const checked = await checker.check(outlineOf(draft));
      const rival = checked.file && (await shelf.find(checked.file.id));
      return {
        revision: draft.revision,
        verdicts: verdictsOf(checked),
        editions: JSON.parse(JSON.stringify(checked.editions).replaceAll(STAND_IN, "…")),
        replaces: rival && mayReplace(author, rival) ? editionIn(rival, undefined).title : null,
      };
    },
  );

  app.post(
    "/api/drafts/:id/model-trial",
    { schema: { summary: "Ask the judge's language model to name the culprit", params: byId, body: byLanguage } },
    async (request): Promise<ModelTrial> => {
      const [, draft] = await own(request);
      return tryModel(editionIn(await checker.check(outlineOf(draft)), request.body.language), judgeSettings());
    },
  );

  app.post(
    "/api/drafts/:id/publish",
    {
      schema: { summary: "Move a draft that passes every check to the library", params: byId, response: { 200: byId } },
    },
    async (request) => {
      const [author, draft] = await own(request);
      const { check, file, editions } = await checker.check(outlineOf(draft));
      if (!check.ok || !file) throw new Refused(422, "case-not-ready");
      await shelf.publish(author, file.id, draft, editions, { changedAt: clock.now() });
      await drafts.deliver(author, draft, file.id);
      return { id: file.id };
    },
  );

  app.get("/api/drafts/:id/zip", { schema: { summary: "A draft as a zip", params: byId } }, async (request, reply) => {
    const [, draft] = await own(request);
    const name = new Manuscript(draft.texts).id(["id"]) || "case";
    return sendZip(reply, name, (await loadFolder(store.files, draft)).files);
  });

  app.get(
    "/api/drafts/media/:hash",
    { schema: { summary: "A draft's picture or clip", params: z.object({ hash }), querystring: byPath } },
    async (request, reply) => {
      await access.require(request, "author");
      const { files } = store;
      const bytes = (await files.has(request.params.hash)) ? await files.read(request.params.hash) : undefined;
      return sendCaseMedia(reply, bytes, pathKey(request.query.path));
    },
  );
}
