import { type Part, part } from "../../../live/rules.ts";
import {
  type CaseDocument,
  type Field,
  type Option,
  type Person,
  STAGE,
  STAGES,
  type StageNumber,
  type Suspect,
} from "../../case/case.ts";
import type { Game } from "../game.ts";
import { releasedDocuments, releaseOf } from "../reading.ts";

/** A field with nothing of its answer. */
export interface Blank extends Pick<Field, "id" | "topic" | "label" | "suspect" | "points" | "kind"> {
  options: Option[];
  ownWords: boolean;
}

export type DocumentView = Pick<CaseDocument, "id" | "stage" | "kind" | "title" | "text" | "image">;

export interface StageView {
  number: StageNumber;
  title: string;
  task: string;
  transcript: { speaker: string; text: string }[];
  fields: Blank[];
}

export interface MaterialsView {
  victim: Person | null;
  suspects: Suspect[];
  window: { from: number; to: number } | null;
  stages: StageView[];
  documents: DocumentView[];
}

export function blankOf(field: Field): Blank {
  const { id, topic, label, suspect, points, kind } = field;
  const options = field.kind === "choice" ? field.options : [];
  const ownWords = field.kind === "choice" && field.rubric !== null;
  return { id, topic, label, suspect, points, kind, options, ownWords };
}

export function materialsPart(game: Game): Part<MaterialsView> {
  return part("materials", { ...releaseOf(game) }, (release) => {
    const { case: played, opened } = release;
    return {
      victim: opened >= STAGE.quiz ? played.victim : null,
      suspects: opened >= STAGE.quiz ? played.suspects : [],
      window: opened >= STAGE.map ? played.window : null,
      stages: STAGES.filter((number) => number <= opened).map((number) => {
        const { title, task, briefing, fields } = played.stages[number];
        const transcript = briefing.map(({ speaker, text }) => ({ speaker, text }));
        return { number, title, task, transcript, fields: fields.map(blankOf) };
      }),
      documents: releasedDocuments(release).map(({ id, stage, kind, title, text, image }) => ({
        id,
        stage,
        kind,
        title,
        text,
        image,
      })),
    };
  });
}
