import { type Phrase, translator } from "../../ui/translator.ts";
import { explain } from "../../ui/words.ts";
import { MAX_DEVICES, MAX_FLAGS } from "../rules/limits.ts";
import type { RefusalCode } from "../rules/refusals.ts";

const REFUSALS: Record<RefusalCode | "unknown-game" | "not-a-rehearsal", Phrase> = {
  "stale-step": { ru: "Этот шаг уже сделан.", en: "That step has already been taken." },
  "out-of-turn": { ru: "Сейчас это сделать нельзя.", en: "That cannot be done at this point." },
  "game-over": { ru: "Игра окончена, счёт объявлен.", en: "The game is over and the score stands." },
  "rules-frozen": { ru: "После старта правила не меняются.", en: "The rules are frozen once the game starts." },
  "too-few-teams": { ru: "Нужны хотя бы две команды.", en: "It takes at least two teams." },
  "checklist-open": { ru: "Чек-лист старта не выполнен.", en: "The start checklist is not complete." },
  "forms-open": { ru: "Ждём последние бланки.", en: "Waiting for the last forms." },
  "queue-not-empty": { ru: "Сначала разберите очередь спорных.", en: "Clear the queue first." },
  "needs-confirmation": { ru: "Нужно подтверждение.", en: "This needs a confirmation." },
  "stage-not-open": { ru: "Этап сейчас закрыт.", en: "The stage is not open." },
  "not-open-yet": { ru: "Лобби ещё не открыто.", en: "The lobby is not open yet." },
  "registration-closed": {
    ru: "Регистрация закрыта. Новую команду может добавить ведущий.",
    en: "Registration is closed. The host can add a new team.",
  },
  "game-full": { ru: "Свободных мест для команд нет.", en: "There is no room for another team." },
  "team-full": {
    ru: `В команде уже ${MAX_DEVICES} телефонов. Капитан может удалить лишние.`,
    en: `The team has ${MAX_DEVICES} phones already. Its captain can remove some.`,
  },
  "name-taken": {
    ru: "Команда с таким или очень похожим названием уже есть. Если она ваша, войдите по коду с телефона капитана.",
    en: "A team with that name, or one that looks like it, exists already. If it is yours, join with the code on your captain's phone.",
  },
  "name-blank": { ru: "В имени нет ни одного видимого знака.", en: "That name has nothing in it that can be seen." },
  "too-many-teams": {
    ru: "С этого телефона уже создано несколько команд. Обратитесь к ведущему.",
    en: "This phone has made several teams already. Please see the host.",
  },
  "too-little-time": {
    ru: "Осталось бы меньше 30 секунд. Если пора, закройте этап.",
    en: "That would leave less than 30 seconds. If it is time, close the stage.",
  },
  "drops-answers": {
    ru: "Ответы команды успели измениться. Проверьте ещё раз.",
    en: "The team's answers have changed meanwhile. Look again.",
  },
  "already-in-team": { ru: "Этот телефон уже в команде.", en: "This phone is already in a team." },
  barred: { ru: "Это устройство удалили. Обратитесь к ведущему.", en: "This device was removed. Please see the host." },
  "wrong-code": {
    ru: "Такого кода нет. Код команды — на телефоне капитана, а не на экране зала.",
    en: "No team has that code. It is on your captain's phone, not on the big screen.",
  },
  "no-team": { ru: "Этот телефон не в команде.", en: "This phone is in no team." },
  "unknown-team": { ru: "Такой команды больше нет.", en: "That team is gone." },
  "unknown-member": { ru: "Этого игрока нет в команде.", en: "That player is not in the team." },
  "unknown-field": { ru: "Такого вопроса нет.", en: "There is no such question." },
  "unknown-document": { ru: "Такого документа нет.", en: "There is no such document." },
  "unknown-answer": { ru: "Этот ответ уже отозван.", en: "That answer has been withdrawn." },
  "bad-answer": { ru: "Ответ не подходит к этому бланку.", en: "That answer does not fit this form." },
  "not-captain": { ru: "Это может только капитан.", en: "Only the captain can do that." },
  "captain-changed": {
    ru: "Капитан уже сменился, поэтому это не выполнено.",
    en: "The captain has changed, so that was not done.",
  },
  "captain-active": { ru: "Капитан на месте.", en: "The captain is still active." },
  "already-handed-in": { ru: "Бланк уже сдан.", en: "The form is already in." },
  "not-handed-in": { ru: "Бланк ещё не сдан.", en: "The form is not in yet." },
  "already-published": { ru: "Счёт этапа уже опубликован.", en: "The stage's scores are already published." },
  "not-published": { ru: "Этот результат ещё не опубликован.", en: "That result is not published yet." },
  "already-disputed": { ru: "Это поле вы уже оспаривали.", en: "You have already disputed this field." },
  "nothing-to-dispute": { ru: "Здесь нечего оспаривать.", en: "There is nothing to dispute here." },
  "nothing-to-undo": { ru: "Отменять нечего.", en: "There is nothing to undo." },
  "too-many-flags": {
    ru: `У команды уже ${MAX_FLAGS} отметок: снимите лишние.`,
    en: `The team has ${MAX_FLAGS} flags already: remove some first.`,
  },
  "not-owed": { ru: "Это уже решено.", en: "That has been settled already." },
  "unknown-game": {
    ru: "Игры с таким кодом нет. Сверьтесь с экраном зала.",
    en: "No game has that code. Check the big screen.",
  },
  "not-a-rehearsal": { ru: "Боты играют только на репетиции.", en: "Bots play in rehearsals only." },
};
const refusals = translator<string>(REFUSALS);

export function explainRefusal(code: string): string {
  return Object.hasOwn(REFUSALS, code) ? refusals(code) : explain(code);
}
