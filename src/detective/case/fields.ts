import type { Teaching } from "../../judge/judge.ts";
import type { Language } from "../../text/language.ts";
import { message, say } from "../../text/message.ts";
import {
  ALIBI_STATES,
  type ByStage,
  type Case,
  type Field,
  type Option,
  type Rubric,
  STAGE,
  STAGES,
  type Topic,
} from "./case.ts";
import type { CaseFile, RubricFile, Text } from "./format.ts";
import { parseTime } from "./time.ts";
import { USUAL } from "./usual.ts";

export function inLanguage(text: Text, language: Language): string {
  return typeof text === "string" ? text : (text[language] ?? "");
}

/** Authors' ids can give the answer away, so a game knows everything by its position. */
export function positionId(prefix: string, list: { id: string }[], id: string): string {
  return `${prefix}${list.findIndex((item) => item.id === id) + 1}`;
}

interface Written {
  label?: Text | undefined;
  points?: number | undefined;
  sealed?: boolean;
  clue: { document?: string | undefined; text: Text; safe?: boolean | undefined };
}
type WrittenChoice = Written & { answer: string; ownWords?: RubricFile | undefined };
type WrittenTime = Written & { answer: string; tolerance?: number | undefined };
type FieldKey = { id: string; topic: Topic; suspect?: string };
type Shared = Pick<Field, "id" | "topic" | "label" | "suspect" | "points" | "sealed" | "clue" | "safe">;

/** The author's word for a field that takes own words, which its files of examples bear. */
export function examplesName(
  { suspects }: CaseFile,
  { topic, suspect }: Pick<FieldKey, "topic"> & { suspect?: string | null },
): string {
  const owner = suspects.find(({ id }) => positionId("s", suspects, id) === suspect);
  if (owner) return `${owner.id}.${topic}`;
  return topic === "why" ? "motive" : topic;
}

export type FindExamples = (field: string, facts: number) => Pick<Rubric, "examplesFile">;

/** The four forms of a case as flat lists of fields. */
export function fieldsOf(file: CaseFile, language: Language, findExamples: FindExamples): ByStage<Field[]> {
  const word = (text: Text): string => inLanguage(text, language);
  const rubric = (key: FieldKey, written: RubricFile): Rubric => ({
    question: word(written.question),
    reference: word(written.reference),
    facts: written.facts.map(word),
    decoys: written.decoys.map(word),
    examples: { right: written.examples.right.map(word), wrong: written.examples.wrong.map(word) },
    ...findExamples(examplesName(file, key), written.facts.length),
  });
  const shared = (key: FieldKey, { label, points, sealed, clue }: Written): Shared => ({
    id: key.id,
    topic: key.topic,
    label: label === undefined ? null : word(label),
    suspect: key.suspect ?? null,
    points: points ?? USUAL.points[key.topic],
    sealed: sealed ?? false,
    clue: {
      text: word(clue.text),
      document: clue.document === undefined ? null : positionId("d", documentsInOrder(file), clue.document),
    },
    ...(clue.safe && !sealed && (key.topic === "question" || key.suspect !== undefined) && { safe: true }),
  });
  const choice = (key: FieldKey, written: WrittenChoice, list: { id: string; text: Text }[], prefix = "o"): Field => ({
    ...shared(key, written),
    kind: "choice",
    options: list.map(({ id, text }): Option => ({ id: positionId(prefix, list, id), text: word(text) })),
    answer: positionId(prefix, list, written.answer),
    rubric: written.ownWords ? rubric(key, written.ownWords) : null,
  });
  const time = (key: FieldKey, written: WrittenTime): Field => ({
    ...shared(key, written),
    kind: "time",
    answer: parseTime(written.answer) ?? 0,
    tolerance: written.tolerance ?? file.tolerance,
  });
  const text = (key: FieldKey, written: Written & { rubric: RubricFile }): Field => ({
    ...shared(key, written),
    kind: "text",
    rubric: rubric(key, written.rubric),
  });

  const suspects = file.suspects.map(({ id, name }) => ({ id, text: name }));
  const alibis = ALIBI_STATES.map((id) => ({ id, text: say(message(`alibi.${id}`), language) }));
  const { map, bet, reconstruction: last, canon } = file;
  return {
    [STAGE.quiz]: file.quiz.questions.map((question, index) =>
      choice({ id: `q${index + 1}`, topic: "question" }, question, question.options),
    ),
    [STAGE.map]: file.suspects.flatMap(({ id }) => {
      const row = map.suspects[id];
      const suspect = positionId("s", file.suspects, id);
      const key = (topic: Topic): FieldKey => ({ id: `${suspect}.${topic}`, topic, suspect });
      if (!row) return [];
      return [
        choice(key("motive"), row.motive, map.motives),
        choice(key("alibi"), row.alibi, alibis),
        choice(key("place"), row.place, map.places),
        time(key("time"), row.time),
      ];
    }),
    [STAGE.bet]: [
      choice({ id: "bet", topic: "bet" }, { clue: bet.clue, points: bet.points, answer: canon.who }, suspects, "s"),
    ],
    [STAGE.reconstruction]: [
      choice({ id: "who", topic: "who" }, { ...last.who, answer: canon.who }, suspects, "s"),
      choice({ id: "weapon", topic: "weapon" }, last.weapon, last.weapon.options),
      choice({ id: "where", topic: "where" }, last.where, last.where.options),
      time({ id: "when", topic: "when" }, last.when),
      text({ id: "why", topic: "why" }, last.motive),
      text({ id: "how", topic: "how" }, last.how),
    ],
  };
}

/** The fields that take own words, each with its rubric. */
export function ownWordsFields({ stages }: Pick<Case, "stages">): (Field & { rubric: Rubric })[] {
  return STAGES.flatMap((stage) => stages[stage].fields).flatMap((field) =>
    field.kind !== "time" && field.rubric ? [{ ...field, rubric: field.rubric }] : [],
  );
}

/** A rubric as the judge takes it. */
export function rubricFor(lang: Language, { question, reference, facts, decoys }: Rubric): Teaching {
  return { lang, question, reference, points: facts, decoys };
}

export function documentsInOrder(file: CaseFile): CaseFile["documents"] {
  return file.documents.toSorted((a, b) => a.stage - b.stage);
}
