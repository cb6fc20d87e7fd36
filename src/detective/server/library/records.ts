import { z } from "zod";
import { Refused } from "../../../access/refused.ts";
import type { RecordKind, Unreadable } from "../../../store/record-kind.ts";
import { DIFFICULTIES } from "../../case/case.ts";
import { storedSettings } from "../../rules/stored.ts";
import { contents, hash } from "./contents.ts";

export function unreadable(problem: Unreadable): Refused {
  return new Refused(422, `record-${problem}`);
}

function kind<Value, Summary>(
  name: string,
  schema: z.ZodType<Value>,
  more: Partial<RecordKind<Value, Summary>> = {},
): RecordKind<Value, Summary> {
  return { name, version: 1, schema, refusal: unreadable, ...more };
}

export const problem = z.enum(["damaged", "newer"]).nullable().describe("Why what is stored cannot be opened");
export const person = z.object({ id: z.string(), name: z.string() });
export type Person = z.output<typeof person>;

/** One version of one case. */
export const version = z.object({ identity: z.string(), revision: z.int() });
export type Version = z.output<typeof version>;

const provenance = z.object({
  author: person,
  /** Who put this version in the library. Version 1 did not say. */
  publisher: person.optional(),
  /** The draft that became this version. */
  draft: z.object({ id: z.string(), revision: z.int() }).optional(),
});
export type Provenance = z.output<typeof provenance>;

export const editionCard = z.object({
  language: z.string(),
  title: z.string(),
  tagline: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  settings: storedSettings,
  voiced: z.boolean(),
});

/** Raise this when the reader or the default settings would give another card: every summary is then made again. */
export const CARD_VERSION = 1;
/** It holds nothing that the solver says, since another release may judge the case otherwise. */
const caseSummary = provenance.extend({
  cardVersion: z.literal(CARD_VERSION),
  editions: z.array(editionCard),
  cover: z.object({ name: z.string(), hash: hash.optional() }),
});
export type CaseSummary = z.output<typeof caseSummary>;
/** By the case's identity, which is never used again. Its slug is the id that is written in its `case.yaml`. */
export const PUBLISHED = kind("library case", contents.extend(provenance.shape), {
  version: 2,
  summary: caseSummary,
  keeps: 20,
});

export const draftSummary = z.object({
  title: z.string(),
  order: z.string().nullable(),
  source: version.nullable().describe("The library's case that the draft edits, as it was when the draft began"),
});
export type DraftSummary = z.output<typeof draftSummary>;
export const DRAFT = kind("case draft", contents.extend(draftSummary.shape), {
  version: 2,
  upgrade: (json) => ({ ...z.looseObject({}).parse(json), source: null }),
  summary: draftSummary,
});

export const wish = z.object({
  theme: z.string().trim().min(1).max(200),
  setting: z.string().trim().max(1000),
  difficulty: z.enum(DIFFICULTIES),
  date: z.union([z.iso.date(), z.literal("")]),
});

export const order = wish.extend({ host: person, orderedAt: z.number() });
export type Order = z.output<typeof order>;
export const ORDER = kind("case order", order);

export const progress = z.discriminatedUnion("state", [
  z.object({ state: z.literal("in-work"), author: person, draft: z.string() }),
  z.object({ state: z.literal("delivered"), author: person, case: z.string() }),
]);
export type Progress = z.output<typeof progress>;
/** By order: who took it last, and the draft or the identity of the case. Either may be gone since. */
export const PROGRESS = kind("case order progress", progress);

export const figures = z.object({
  sequence: z.number(),
  teams: z.number(),
  solved: z.number(),
  stars: z.array(z.number()),
});
/** By room: a cache, as of the room's event `sequence`, that spares the library a replay of every past game. */
export const FIGURES = kind("night figures", figures);

export const ruling = z.object({
  answer: z.string(),
  correct: z.boolean(),
  language: z.string(),
  question: z.string(),
  /** The game's code. */
  game: z.string(),
  at: z.number(),
});
export type StoredRuling = z.output<typeof ruling>;
/** By `case's identity/field's facts/game and answer`. */
export const RULING = kind("case ruling", ruling);
