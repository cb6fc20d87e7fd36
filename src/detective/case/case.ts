import type { Language } from "../../text/language.ts";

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

export interface Person {
  name: string;
  role: string;
  about: string;
  portrait: Media;
}

export interface Suspect extends Person {
  id: string;
}

export interface Option {
  id: string;
  text: string;
}

export interface Rubric {
  question: string;
  reference: string;
  facts: string[];
  decoys: string[];
  /** What rehearsal bots answer. The judge is never taught these. */
  examples: { right: string[]; wrong: string[] };
  /** The file of example answers that teach the judge, if the field has one. */
  examplesFile?: Media;
}

export type Topic =
  "question" | "motive" | "alibi" | "place" | "time" | "bet" | "who" | "weapon" | "where" | "when" | "why" | "how";

export type Field = {
  id: string;
  topic: Topic;
  /** Absent where the interface's own word for the topic serves. */
  label: string | null;
  suspect: string | null;
  points: number;
  sealed: boolean;
  clue: { text: string; document: string | null };
} & (
  | { kind: "choice"; options: Option[]; answer: string; rubric: Rubric | null }
  | { kind: "time"; answer: number; tolerance: number }
  | { kind: "text"; rubric: Rubric }
);

export interface Line {
  speaker: string;
  text: string;
  portrait: Media | null;
  voice: Media | null;
  image: Media | null;
}

export interface Stage {
  title: string;
  task: string;
  minutes: number;
  script: string;
  boardScript: string;
  briefing: Line[];
  fields: Field[];
}

export interface CaseDocument {
  /** The author's name for it, which may give things away; players get `id` alone. */
  name: string;
  id: string;
  stage: StageNumber;
  kind: (typeof DOCUMENT_KINDS)[number];
  title: string;
  text: string;
  image: { file: Media; alt: string } | null;
  fallback: boolean;
}

/** A case in one language, ready to play. Every id in it is a position, so none tells anything. */
export interface Case {
  id: string;
  language: Language;
  title: string;
  tagline: string;
  difficulty: (typeof DIFFICULTIES)[number];
  cover: Media;
  victim: Person;
  suspects: Suspect[];
  window: { from: number; to: number };
  stages: ByStage<Stage>;
  documents: CaseDocument[];
  bet: { hint: string; hintPrice: number; surePoints: number; surePenalty: number };
  canon: { who: string; motive: string; how: string };
  decoy: string;
  hook: { fact: string; source: string };
  chain: { text: string; documents: string[] }[];
  interlude: Line[];
  reveal: Record<Chapter, Line[]>;
}
