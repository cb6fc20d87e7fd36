import type { Teaching } from "../../judge/judge.ts";
import type { Language } from "../../text/language.ts";
import { type ByStage, type Case, type Field, type Option, type Rubric, STAGES, type Topic } from "./case.ts";
import type { CaseFile, RubricFile, Text } from "./format.ts";
import { parseTime } from "./time.ts";
import { USUAL } from "./usual.ts";

export const ALIBIS = {
  confirmed: { ru: "Подтверждено", en: "Confirmed" },
  broken: { ru: "Сломано", en: "Broken" },
  none: { ru: "Нет", en: "None" },
};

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
  clue: { document?: string | undefined; text: Text };
}
type WrittenChoice = Written & { answer: string; ownWords?: RubricFile | undefined };
type WrittenTime = Written & { answer: string; tolerance?: number | undefined };
type Place = { id: string; topic: Topic; suspect?: string };
type Shared = Pick<Field, "id" | "topic" | "label" | "suspect" | "points" | "sealed" | "clue">;

/** The author's word for a field that takes own words, which its files of examples bear. */
export function examplesName(
  { suspects }: CaseFile,
  { topic, suspect }: Pick<Place, "topic"> & { suspect?: string | null },
): string {
  const owner = suspects.find(({ id }) => positionId("s", suspects, id) === suspect);
  if (owner) return `${owner.id}.${topic}`;
  return topic === "why" ? "motive" : topic;
}

export type FindExamples = (field: string, facts: number) => Pick<Rubric, "examplesFile">;

/** The four forms of a case as flat lists of fields. */
export function fieldsOf(file: CaseFile, language: Language, findExamples: FindExamples): ByStage<Field[]> {
  const say = (text: Text): string => inLanguage(text, language);
  const rubric = (place: Place, written: RubricFile): Rubric => ({
    question: say(written.question),
    reference: say(written.reference),
    facts: written.facts.map(say),
    decoys: written.decoys.map(say),
    examples: { right: written.examples.right.map(say), wrong: written.examples.wrong.map(say) },
    ...findExamples(examplesName(file, place), written.facts.length),
  });
  const shared = (place: Place, { label, points, sealed, clue }: Written): Shared => ({
    id: place.id,
    topic: place.topic,
    label: label === undefined ? null : say(label),
    suspect: place.suspect ?? null,
    points: points ?? USUAL.points[place.topic],
    sealed: sealed ?? false,
    clue: {
      text: say(clue.text),
      document: clue.document === undefined ? null : positionId("d", documentsInOrder(file), clue.document),
    },
  });
  const choice = (place: Place, written: WrittenChoice, list: { id: string; text: Text }[], prefix = "o"): Field => ({
    ...shared(place, written),
    kind: "choice",
    options: list.map(({ id, text }): Option => ({ id: positionId(prefix, list, id), text: say(text) })),
    answer: positionId(prefix, list, written.answer),
    rubric: written.ownWords ? rubric(place, written.ownWords) : null,
  });
  const time = (place: Place, written: WrittenTime): Field => ({
    ...shared(place, written),
    kind: "time",
    answer: parseTime(written.answer) ?? 0,
    tolerance: written.tolerance ?? file.tolerance,
  });
  const text = (place: Place, written: Written & { rubric: RubricFile }): Field => ({
    ...shared(place, written),
    kind: "text",
    rubric: rubric(place, written.rubric),
  });

  const suspects = file.suspects.map(({ id, name }) => ({ id, text: name }));
  const alibis = Object.entries(ALIBIS).map(([id, words]) => ({ id, text: words }));
  const { map, bet, reconstruction: last, canon } = file;
  return {
    1: file.quiz.questions.map((question, index) =>
      choice({ id: `q${index + 1}`, topic: "question" }, question, question.options),
    ),
    2: file.suspects.flatMap(({ id }) => {
      const row = map.suspects[id];
      const suspect = positionId("s", file.suspects, id);
      const place = (topic: Topic): Place => ({ id: `${suspect}.${topic}`, topic, suspect });
      if (!row) return [];
      return [
        choice(place("motive"), row.motive, map.motives),
        choice(place("alibi"), row.alibi, alibis),
        choice(place("place"), row.place, map.places),
        time(place("time"), row.time),
      ];
    }),
    3: [choice({ id: "bet", topic: "bet" }, { clue: bet.clue, points: bet.points, answer: canon.who }, suspects, "s")],
    4: [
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
