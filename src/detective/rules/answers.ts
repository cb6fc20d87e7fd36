import { memo } from "../../live/memo.ts";
import { type Case, type Field, type Option, STAGE, STAGES, type StageNumber } from "../case/case.ts";
import { formatTime, minutesApart, parseTime } from "../case/time.ts";
import { SURE, stakeOf, YES } from "./bet.ts";
import type { Answer, Answers, Entry, Game, HandIn } from "./game.ts";
import { fold } from "./names.ts";

export function findField(played: Case, id: string): { field: Field; stage: StageNumber } | undefined {
  for (const stage of STAGES) {
    const field = played.stages[stage].fields.find((candidate) => candidate.id === id);
    if (field) return { field, stage };
  }
  return undefined;
}

export function fieldOfKey(key: string): string {
  return key.slice(0, key.indexOf("|"));
}

export function isOwnWords(key: string): boolean {
  return key.startsWith("~", key.indexOf("|") + 1);
}

export function fits(game: Game, stage: StageNumber, id: string, answer: Answer | null): boolean {
  if (id === SURE) return stage === STAGE.bet && (answer === null || (game.settings.sure && "option" in answer));
  const field = game.case.stages[stage].fields.find((candidate) => candidate.id === id);
  if (!field || answer === null) return field !== undefined;
  if ("option" in answer) return field.kind === "choice" && field.options.some((option) => option.id === answer.option);
  return field.kind !== "choice" || field.rubric !== null;
}

export function isBlank(answer: Answer | undefined): boolean {
  return answer === undefined || ("text" in answer && answer.text.trim() === "");
}

/** Something is written where a time should be, and it could never score. */
export function isUnreadable({ kind }: Pick<Field, "kind">, answer: Answer | undefined): boolean {
  return (
    kind === "time" && answer !== undefined && !isBlank(answer) && "text" in answer && parseTime(answer.text) === null
  );
}

export function withChanges(answers: Answers, changes: Record<string, Answer | null>): Answers {
  const merged = { ...answers };
  for (const [id, answer] of Object.entries(changes)) {
    if (answer === null) delete merged[id];
    else merged[id] = answer;
  }
  return merged;
}

/** Changes that bring a bet take "sure" off the earlier one, unless they say it themselves. */
export function withOwnSure(changes: Record<string, Answer | null>): Record<string, Answer | null> {
  return changes.bet ? { [SURE]: null, ...changes } : changes;
}

/** Fills the blanks of a form from another. "Sure" stays with the bet that it was said of. */
export function withBlanksFrom(other: Answers, own: Answers): Answers {
  const given = Object.fromEntries(Object.entries(own).filter(([, answer]) => !isBlank(answer)));
  return withChanges({ ...other, ...given }, { [SURE]: (given.bet ? given : other)[SURE] ?? null });
}

function wordsOf(text: string): string {
  return fold(text.replace(/[.,;:!"«»“”]/g, " "));
}

const wordsOfOption = memo(({ text }: Option) => wordsOf(text));

/** The key that equal answers share, and the mark where a rule can give it. */
export function read(field: Field, answer: Answer): Pick<Entry, "key" | "byRule"> {
  if ("option" in answer) {
    return { key: `${field.id}|=${answer.option}`, byRule: field.kind === "choice" && answer.option === field.answer };
  }
  const words = wordsOf(answer.text);
  if (field.kind === "time") {
    const time = parseTime(answer.text);
    if (time === null) return { key: `${field.id}|~${words}`, byRule: false };
    return { key: `${field.id}|@${formatTime(time)}`, byRule: minutesApart(time, field.answer) <= field.tolerance };
  }
  const option = field.kind === "choice" && field.options.find((each) => wordsOfOption(each) === words);
  if (option) return read(field, { option: option.id });
  return { key: `${field.id}|~${words}`, byRule: /[\p{L}\p{N}]/u.test(words) ? null : false };
}

export function entriesOf(game: Game, stage: StageNumber, answers: Answers): HandIn["entries"] {
  return Object.fromEntries(
    game.case.stages[stage].fields.flatMap((field) => {
      const answer = answers[field.id];
      if (!answer || isBlank(answer)) return [];
      return [[field.id, { answer, ...read(field, answer), ...stakeOf(game, field, answers) }]];
    }),
  );
}

export function answersOf({ entries }: HandIn): Answers {
  const answers = Object.fromEntries(Object.entries(entries).map(([id, { answer }]) => [id, answer]));
  return entries.bet?.sure ? { ...answers, [SURE]: YES } : answers;
}

/** The answers that count so far: the form if it is in, and otherwise the draft. */
export function standing({ forms, drafts }: Pick<Game, "forms" | "drafts">, team: string, stage: StageNumber): Answers {
  const handIn = forms[team]?.[stage];
  return handIn ? answersOf(handIn) : (drafts[team]?.[stage]?.answers ?? {});
}

/** Those of the answers that say something else than the known ones. "Sure" goes with its bet. */
export function newAnswers(played: Case, stage: StageNumber, known: Answers, answers: Answers): Answers {
  const said = (field: Field, from: Answers): string | null => {
    const answer = from[field.id];
    return answer && !isBlank(answer) ? `${read(field, answer).key} ${SURE in from}` : null;
  };
  const isNew = (field: Field): boolean => ![null, said(field, known)].includes(said(field, answers));
  const fresh = played.stages[stage].fields.filter(isNew).map(({ id }) => id);
  return only(answers, fresh);
}

export function only(answers: Answers, fields: string[]): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([id]) => fields.includes(id === SURE ? "bet" : id)));
}

export function isEmpty(answers: Answers): boolean {
  return Object.entries(answers).every(([id, answer]) => id === SURE || isBlank(answer));
}

/** An answer in words. */
export function spell(field: { kind: Field["kind"]; options?: Option[] }, answer: Answer): string {
  if ("option" in answer) return field.options?.find(({ id }) => id === answer.option)?.text ?? "";
  const time = field.kind === "time" ? parseTime(answer.text) : null;
  return time === null ? answer.text : formatTime(time);
}

export function truthOf(field: Field): string {
  if (field.kind === "time") return formatTime(field.answer);
  return field.kind === "text" ? field.rubric.reference : spell(field, { option: field.answer });
}
