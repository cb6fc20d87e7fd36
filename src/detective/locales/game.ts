import type { Language } from "../../text/language.ts";
import { currentLanguage, translator } from "../../ui/translator.ts";
import type { Case, Field, StageNumber, Suspect, Topic } from "../case/case.ts";
import { findField } from "../rules/answers.ts";
import type { Position } from "../rules/position.ts";

export const words = translator({
  stage: { ru: "Этап {{stage}}", en: "Stage {{stage}}" },
  kind1: { ru: "Квиз", en: "Quiz" },
  kind2: { ru: "Карта следствия", en: "Investigation map" },
  kind3: { ru: "Ставка", en: "The bet" },
  kind4: { ru: "Реконструкция", en: "Reconstruction" },
  DRAFT: { ru: "Черновик", en: "Draft" },
  LOBBY: { ru: "Лобби", en: "Lobby" },
  BETWEEN: { ru: "Доска после этапа {{stage}}", en: "Board after stage {{stage}}" },
  GRADING_4: { ru: "Проверка", en: "Marking" },
  REVEAL: { ru: "Раскрытие", en: "The reveal" },
  FINAL: { ru: "Финал", en: "Final" },
  ARCHIVED: { ru: "В архиве", en: "Archived" },
  brief: { ru: "брифинг", en: "briefing" },
  play: { ru: "идёт", en: "open" },
  locked: { ru: "закрыт", en: "locked" },
  scored: { ru: "счёт опубликован", en: "scored" },
  truth: { ru: "История правды", en: "The truth" },
  clues: { ru: "Разбор улик", en: "The clues" },
  decoy: { ru: "Приманка", en: "The decoy" },
  hook: { ru: "Что нужно было проверить", en: "What to look up" },
  teams: {
    ru: ["{{count}} команда", "{{count}} команды", "{{count}} команд"],
    en: ["{{count}} team", "{{count}} teams"],
  },
  points: {
    ru: ["{{count}} балл", "{{count}} балла", "{{count}} баллов"],
    en: ["{{count}} point", "{{count}} points"],
  },
  players: {
    ru: ["{{count}} игрок", "{{count}} игрока", "{{count}} игроков"],
    en: ["{{count}} player", "{{count}} players"],
  },
  place: { ru: "Место", en: "Place" },
  nthPlace: { ru: "{{place}} место", en: "{{place}} place" },
  team: { ru: "Команда", en: "Team" },
  total: { ru: "Итого", en: "Total" },
  tieBreak: { ru: "тай-брейк", en: "tie-break" },
  captain: { ru: "капитан", en: "captain" },
  handedIn: { ru: "Сдали {{count}} из {{teams}}", en: "{{count}} of {{teams}} handed in" },
  hint: { ru: "Подсказка", en: "The hint" },
  reading: { ru: "{{name}} читает", en: "{{name}} is reading" },
  slide: { ru: "шаг {{slide}}", en: "step {{slide}}" },
  paused: { ru: "Пауза", en: "Paused" },
  screen: { ru: "Экран зала", en: "Hall screen" },
  gameCode: { ru: "Код игры", en: "Game code" },
  teamCode: { ru: "Код команды", en: "Team code" },
  teamName: { ru: "Название команды", en: "Team name" },
  playerCount: { ru: "Число игроков", en: "Number of players" },
  nextGame: { ru: "Следующая игра", en: "The next game" },
  rehearsal: { ru: "Репетиция", en: "Rehearsal" },
  bets: { ru: "Ставки зала", en: "The room's bets" },
  ownWords: { ru: "Своими словами", en: "Our own words" },
  sure: { ru: "Уверен", en: "Sure" },
  noAnswer: { ru: "нет ответа", en: "no answer" },
  "right rule": { ru: "верно", en: "right, by rule" },
  "wrong rule": { ru: "неверно", en: "wrong, by rule" },
  "right ai": { ru: "зачёл ИИ", en: "accepted by the AI" },
  "wrong ai": { ru: "не зачёл ИИ", en: "refused by the AI" },
  "right host": { ru: "подтвердил ведущий", en: "confirmed by the host" },
  "wrong host": { ru: "отклонил ведущий", en: "refused by the host" },
  blank: { ru: "пусто", en: "blank" },
  void: { ru: "вопрос снят", en: "question voided" },
  pending: { ru: "на проверке", en: "being marked" },
  sealed: { ru: "откроется в раскрытии", en: "sealed until the reveal" },
});

export const topics = translator<Topic>({
  question: { ru: "Вопрос", en: "Question" },
  motive: { ru: "Мотив", en: "Motive" },
  alibi: { ru: "Алиби", en: "Alibi" },
  place: { ru: "Где был в окно смерти", en: "Place in the window of death" },
  time: { ru: "Время", en: "Time" },
  bet: { ru: "Ставка", en: "The bet" },
  who: { ru: "Кто", en: "Who" },
  weapon: { ru: "Чем", en: "With what" },
  where: { ru: "Где", en: "Where" },
  when: { ru: "Когда", en: "When" },
  why: { ru: "Мотив", en: "Motive" },
  how: { ru: "Как", en: "How" },
});

export function stageName(stage: StageNumber): string {
  return `${words("stage", { stage })} · ${words(`kind${stage}`)}`;
}

export function positionName(position: Position, lng: Language = currentLanguage()): string {
  if (position.at === "STAGE")
    return `${words("stage", { lng, stage: position.stage })}: ${words(position.step, { lng })}`;
  return words(position.at, { lng, stage: "stage" in position ? position.stage : undefined });
}

export function fieldLabel(
  { label, topic }: Pick<Field, "label" | "topic">,
  lng: Language = currentLanguage(),
): string {
  return label ?? topics(topic, { lng });
}

/** A field's name away from its form. */
export function nameWithSuspect(
  field: Pick<Field, "label" | "topic" | "suspect">,
  suspects: Suspect[],
  lng: Language = currentLanguage(),
): string {
  const suspect = suspects.find(({ id }) => id === field.suspect);
  return suspect ? `${suspect.name} · ${topics(field.topic, { lng })}` : fieldLabel(field, lng);
}

export function fieldName(played: Case, id: string, lng: Language = currentLanguage()): string {
  const field = findField(played, id)?.field;
  return field ? nameWithSuspect(field, played.suspects, lng) : id;
}

/** With a true minus sign, and a plus if asked. */
export function figure(points: number, signed = false): string {
  return points < 0 ? `−${-points}` : `${signed && points > 0 ? "+" : ""}${points}`;
}

const ENGLISH_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** `2nd` in English. Russian phrases give the number its ending themselves. */
export function ordinal(place: number): string {
  if (currentLanguage() !== "en") return String(place);
  return place + (ENGLISH_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

export function placeName(place: number): string {
  return words("nthPlace", { place: ordinal(place) });
}

export function inPoints(points: number): string {
  return words("points", { count: points }).replace("-", "−");
}

export function longDate(date: string): string {
  const format = { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" } as const;
  const written = date && new Date(date).toLocaleDateString(currentLanguage() === "en" ? "en-GB" : "ru", format);
  return written.replace(/\sг\.$/, "");
}

export function clockTime(at: number): string {
  return new Date(at).toLocaleTimeString("en-GB");
}
