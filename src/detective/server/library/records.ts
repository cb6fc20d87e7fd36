import { z } from "zod";
import type { RecordKind } from "../../../store/records.ts";
import { LANGUAGES } from "../../../text/language.ts";
import { DIFFICULTIES } from "../../case/case.ts";
import { contents } from "./contents.ts";

function kind<Value>(name: string, schema: z.ZodType<Value>): RecordKind<Value> {
  return { name, version: 1, schema };
}

const person = z.object({ id: z.string(), name: z.string() });

const published = contents.extend({ author: person });
export type Published = z.output<typeof published>;
/** By the case's own id. */
export const PUBLISHED = kind("library case", published);

const draft = contents.extend({ title: z.string(), changedAt: z.number(), order: z.string().nullable() });
export type Draft = z.output<typeof draft>;
/** By `account/draft/revision`, so that of two windows which save at once only one succeeds. */
export const DRAFT = kind("case draft", draft);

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
