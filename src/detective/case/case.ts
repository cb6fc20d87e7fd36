import type { z } from "zod";
import type { compiledCase } from "./compiled.ts";

export const DOCUMENT_KINDS = [
  "report",
  "statement",
  "chat",
  "receipt",
  "log",
  "letter",
  "note",
  "article",
  "plan",
  "photo",
] as const;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export const MOODS = ["noir", "classical", "playful"] as const;
export type Mood = (typeof MOODS)[number];
export const VOICES = ["female", "male"] as const;
export const ALIBI_STATES = ["confirmed", "broken", "none"] as const;

export const STAGES = [1, 2, 3, 4] as const;
export type StageNumber = (typeof STAGES)[number];
export type ByStage<Value> = Record<StageNumber, Value>;

/** Each kind of stage, with its place in the evening. Frames and stored events carry the number. */
export const STAGE = { quiz: 1, map: 2, bet: 3, reconstruction: 4 } as const;
export type StageKind = keyof typeof STAGE;

export const STAGE_KIND: ByStage<StageKind> = {
  [STAGE.quiz]: "quiz",
  [STAGE.map]: "map",
  [STAGE.bet]: "bet",
  [STAGE.reconstruction]: "reconstruction",
};

export function byStage<Value>(make: (stage: StageNumber) => Value): ByStage<Value> {
  return { 1: make(1), 2: make(2), 3: make(3), 4: make(4) };
}

export const CHAPTERS = ["truth", "clues", "decoy", "hook"] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** A path in the case's folder; in a game's copy, the random id of an asset. */
export type Media = string;

/** A case in one language, ready to play. Every id in it is a position, so none tells anything. */
export type Case = z.infer<typeof compiledCase>;
export type Person = Case["victim"];
export type Suspect = Case["suspects"][number];
export type CaseDocument = Case["documents"][number];
export type Line = Case["interlude"][number];
export type Field = Case["stages"][StageNumber]["fields"][number];
export type Topic = Field["topic"];
export type Option = Extract<Field, { kind: "choice" }>["options"][number];
export type Rubric = Extract<Field, { kind: "text" }>["rubric"];
/** What the solver adds to each edition of a case, by its language. */
export type Eliminations = Record<string, Case["eliminations"]>;
