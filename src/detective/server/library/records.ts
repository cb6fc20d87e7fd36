import { z } from "zod";
import { Refused } from "../../../access/refused.ts";
import type { RecordKind, Unreadable } from "../../../store/record-kind.ts";
import { LANGUAGES } from "../../../text/language.ts";
import { DIFFICULTIES } from "../../case/case.ts";
import { settings } from "../../rules/settings.ts";
import { contents } from "./contents.ts";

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

const person = z.object({ id: z.string(), name: z.string() });

const published = contents.extend({ author: person });
export type Published = z.output<typeof published>;
const editionCard = z.object({
  language: z.string(),
  title: z.string(),
  tagline: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  settings,
  voiced: z.boolean(),
});
const caseSummary = z.object({ author: person.nullable(), editions: z.array(editionCard) });
export type CaseSummary = z.output<typeof caseSummary>;
/** By the case's identity, which is never used again. Its slug is the id that is written in its `case.yaml`. */
export const PUBLISHED = kind("library case", published, { summary: caseSummary, keeps: 20 });

const draft = contents.extend({
  title: z.string(),
  order: z.string().nullable(),
  /** The library's case that the draft was opened from, as it was then. */
  source: z.object({ identity: z.string(), revision: z.int() }).nullable(),
});
export type Draft = z.output<typeof draft>;
export const DRAFT = kind("case draft", draft, {
  version: 2,
  upgrade: (json) => ({ ...z.looseObject({}).parse(json), source: null }),
  summary: draft.pick({ title: true }),
});

export const wish = z.object({
  theme: z.string().trim().min(1).max(200),
  setting: z.string().trim().max(1000),
  difficulty: z.enum(DIFFICULTIES),
  date: z.union([z.iso.date(), z.literal("")]),
});

const order = wish.extend({ host: person, orderedAt: z.number() });
export type Order = z.output<typeof order>;
export const ORDER = kind("case order", order);

const progress = z.discriminatedUnion("state", [
  z.object({ state: z.literal("in-work"), author: person, draft: z.string() }),
  z.object({ state: z.literal("delivered"), author: person, case: z.string() }),
]);
export type Progress = z.output<typeof progress>;
/** By order, once an author has taken it. Only one author can create it. */
export const PROGRESS = kind("case order progress", progress);

const figures = z.object({ sequence: z.number(), teams: z.number(), solved: z.number(), stars: z.array(z.number()) });
export type Figures = z.output<typeof figures>;
/** By room: a cache, as of the room's event `sequence`, that spares the library a replay of every past game. */
export const FIGURES = kind("night figures", figures);

const ruling = z.object({
  answer: z.string(),
  correct: z.boolean(),
  language: z.enum(LANGUAGES),
  question: z.string(),
  /** The game's code. */
  game: z.string(),
  at: z.number(),
});
export type StoredRuling = z.output<typeof ruling>;
/** By `case/field's facts/game and answer`. */
export const RULING = kind("case ruling", ruling);
