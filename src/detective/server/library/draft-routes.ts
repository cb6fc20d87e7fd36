import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { idFor } from "../../../platform/http/new-id.ts";
import { route } from "../../../platform/http/route.ts";
import { sendJson } from "../../../platform/http/send.ts";
import { found } from "../../../platform/http/who.ts";
import { modelTrial, tryModel } from "../../case/cheater/model.ts";
import { compiledCase } from "../../case/compiled.ts";
import { ID } from "../../case/layout.ts";
import { freshId, starterCase } from "../../case/starter.ts";
import type { DetectiveServices } from "../services.ts";
import { editionIn, isSeen, mayReplace, versionCard } from "./case-library.ts";
import { byLanguage, caseVersion, sendCase } from "./case-routes.ts";
import { contents, MAX_ALL_TEXT_BYTES, storeFolder } from "./contents.ts";
import { draftSummary, ORDER, order, problem, version } from "./records.ts";
import * as tasks from "./tasks.ts";
import { verdicts, verdictsOf } from "./verdicts.ts";

/** JSON escapes may double a text. */
const MAX_BODY_BYTES = 2 * MAX_ALL_TEXT_BYTES;

const byId = z.object({ id: z.string() });
const draftCard = byId.extend({ title: z.string(), changedAt: z.number(), problem });
const editedDraft = contents.extend({
  ...byId.shape,
  ...draftSummary.shape,
  revision: z.int(),
  changedAt: z.number(),
  wish: order.nullable(),
});
const draftCheck = z.object({
  revision: z.int(),
  verdicts,
  editions: z.array(compiledCase),
  replaces: z.string().nullable().describe("The title of the library's case that publishing would replace"),
  rival: caseVersion
    .extend({ id: z.string(), mayReplace: z.boolean(), freeId: z.string() })
    .nullable()
    .describe("The library's case with the draft's id, if Publish would be refused because of it"),
});

export type DraftCard = z.output<typeof draftCard>;
export type EditedDraft = z.output<typeof editedDraft>;
export type DraftCheck = z.output<typeof draftCheck>;

export function draftRoutes(services: DetectiveServices) {
  const { who, store, work, library, drafts, orders, judgeSettings } = services;
  const itsAuthor = async (request: FastifyRequest<{ Params: { id: string } }>) =>
    drafts.get(await who.authors(request), request.params.id);

  return [
    route(
      "GET /api/drafts",
      { summary: "The caller's drafts", who: who.authors, response: z.array(draftCard) },
      async ({ who }) =>
        (await drafts.list({ owner: who.id })).map((draft) => ({ ...draft, title: draft.value?.title ?? "" })),
    ),
    route(
      "POST /api/drafts",
      {
        summary:
          "Start a draft from the starter case, perhaps for an order, from a case in the library, or in place of a gone draft",
        who: who.authors,
        upload: MAX_BODY_BYTES,
        body: tasks.draftToStart,
        response: byId,
      },
      async ({ who, body: { path }, request }) => {
        const [id, body] = [idFor(request, who), await work.run(tasks.parseStart, path)];
        if ("copy" in body) return { id: await drafts.edit(who, id, await library.get(body.copy)) };
        if ("revive" in body) {
          if (body.sent) return { id: await drafts.receive(who, id, body.sent) };
          return { id: await drafts.copy(who, id, found(await library.madeFrom(who, body.revive))) };
        }
        const wish = body.order === undefined ? undefined : await store.records.get(ORDER, body.order);
        const starter = await starterCase({ ...body, id: freshId(), difficulty: wish?.difficulty });
        return {
          id: await drafts.start(who, id, await storeFolder(store.files, starter), body.title, body.order ?? null),
        };
      },
    ),
    route(
      "GET /api/drafts/:id",
      { summary: "A draft", who: itsAuthor, response: editedDraft },
      async ({ who: draft, reply }) => {
        const { id, revision, changedAt } = draft;
        const beside = { id, revision, changedAt, wish: await orders.wishFor(draft.order, id) };
        return sendJson(reply, await work.run(tasks.draftJson, { draft, beside }));
      },
    ),
    route(
      "PUT /api/drafts/:id",
      {
        summary: "Save a draft over the revision that was edited",
        who: who.authors,
        upload: MAX_BODY_BYTES,
        body: tasks.draftToSave,
        response: z.object({ revision: z.int() }),
      },
      async ({ who, params, body }) => ({ revision: await drafts.save(who, params.id, body.path) }),
    ),
    route("DELETE /api/drafts/:id", { summary: "Discard a draft", who: who.authors }, ({ who, params }) =>
      drafts.discard(who, params.id),
    ),
    route(
      "GET /api/drafts/:id/check",
      { summary: "Check a draft, and compile it as far as it goes", who: who.authors, response: draftCheck },
      async ({ who, params, language, reply }) => {
        const draft = await drafts.get(who, params.id);
        const checked = await drafts.check(draft);
        const old = checked.id === undefined ? undefined : await library.find(checked.id);
        const replaceable = old !== undefined && mayReplace(who, old);
        const edition = old?.editions.find((it) => it.language === language) ?? old?.editions[0];
        const isRival = old && !(replaceable && isSeen(old, draft.id, [draft.source]));
        const small: Omit<DraftCheck, "editions"> = {
          revision: draft.revision,
          verdicts: verdictsOf(checked, language),
          replaces: replaceable ? (edition?.title ?? old.id) : null,
          rival: isRival ? { ...versionCard(old), id: old.id, mayReplace: replaceable, freeId: freshId(old.id) } : null,
        };
        return sendJson(reply, `{"editions":${checked.editionsJson},${JSON.stringify(small).slice(1)}`);
      },
    ),
    route(
      "POST /api/drafts/:id/model-trial",
      {
        summary: "Ask the judge's language model to name the culprit",
        who: itsAuthor,
        body: byLanguage,
        response: modelTrial,
      },
      async ({ who: draft, body, language }) =>
        tryModel(editionIn(await work.run(tasks.compile, { draft }), body.language), judgeSettings(), language),
    ),
    route(
      "POST /api/drafts/:id/publish",
      {
        summary: "Move a draft that passes every check to the library",
        who: who.authors,
        body: z
          .object({
            replace: version
              .optional()
              .describe("A version that the draft did not start from, to replace all the same"),
            id: z.string().regex(ID).optional().describe("Another id for the case"),
          })
          .nullish(),
        response: byId,
      },
      async ({ who, params, body }) => ({ id: await drafts.publish(who, params.id, body ?? {}) }),
    ),
    route("GET /api/drafts/:id/zip", { summary: "A draft as a zip", who: itsAuthor }, ({ who: draft, reply }) =>
      sendCase(services, reply, { draft }),
    ),
  ];
}
