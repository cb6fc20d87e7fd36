import type { Language } from "../../text/language.ts";
import { translator } from "../../ui/translator.ts";
import type { Case } from "../case/case.ts";
import type { Action, ProtocolEntry } from "../rules/protocol.ts";
import { fieldName, positionName, words } from "./game.ts";

const actions = translator<Action>({
  moved: { ru: "Переход", en: "Moved on" },
  "checklist-overridden": { ru: "Старт с неполным чек-листом", en: "Started with the checklist open" },
  "case-swapped": { ru: "Дело заменено", en: "Case swapped" },
  "settings-changed": { ru: "Настройки изменены", en: "Settings changed" },
  "address-set": { ru: "Выбран адрес для телефонов", en: "Address for phones chosen" },
  "registration-opened": { ru: "Регистрация открыта", en: "Registration opened" },
  "registration-closed": { ru: "Регистрация закрыта", en: "Registration closed" },
  "sound-tested": { ru: "Проверка звука", en: "Sound tested" },
  "sound-confirmed": { ru: "Звук слышен", en: "Sound confirmed" },
  "sound-unconfirmed": { ru: "Отметка о звуке снята", en: "Sound no longer confirmed" },
  "blackout-on": { ru: "Экран затемнён", en: "Screen blacked out" },
  "blackout-off": { ru: "Экран включён", en: "Screen restored" },
  "finale-shown": { ru: "Финальный слайд сменён", en: "Closing slide changed" },
  announced: { ru: "Объявление", en: "Announcement" },
  "announcement-ended": { ru: "Объявление убрано", en: "Announcement taken down" },
  "fallback-released": { ru: "Выдан запасной документ", en: "Fallback document released" },
  "story-played": { ru: "Запущено аудио", en: "Audio started" },
  "story-stopped": { ru: "Аудио остановлено", en: "Audio stopped" },
  "error-noted": { ru: "Пометка об ошибке", en: "Error note" },
  "time-added": { ru: "Время добавлено", en: "Time added" },
  "time-cut": { ru: "Время сокращено", en: "Time taken off" },
  paused: { ru: "Пауза", en: "Paused" },
  outage: { ru: "Сбой сервера: этап на паузе", en: "Server outage: the stage was paused" },
  resumed: { ru: "Этап продолжен", en: "Resumed" },
  "team-extended": { ru: "Команде добавлено время", en: "Time added for a team" },
  "team-time-cut": { ru: "У команды снято добавленное время", en: "A team's extra time taken back" },
  "forms-closed": { ru: "Приём ответов закрыт", en: "Forms closed" },
  "team-created": { ru: "Новая команда", en: "Team registered" },
  "device-removed": { ru: "Устройство удалено", en: "Device removed" },
  "captain-changed": { ru: "Новый капитан", en: "New captain" },
  "captain-taken": { ru: "Капитанство перехвачено", en: "Captaincy taken over" },
  "team-renamed": { ru: "Команда переименована", en: "Team renamed" },
  "teams-merged": { ru: "Команды объединены", en: "Teams merged" },
  "team-removed": { ru: "Команда удалена", en: "Team removed" },
  "bars-lifted": { ru: "Удалённые устройства допущены", en: "Removed devices readmitted" },
  "handed-in": { ru: "Бланк сдан", en: "Form handed in" },
  collected: { ru: "Автосдача", en: "Handed in at the deadline" },
  "paper-entered": { ru: "Ответы внёс ведущий", en: "Answers entered by the host" },
  unlocked: { ru: "Бланк разблокирован", en: "Form unlocked" },
  "late-offered": { ru: "Ответы пришли поздно", en: "Answers came late" },
  "late-accepted": { ru: "Поздние ответы приняты", en: "Late answers accepted" },
  "late-declined": { ru: "Поздние ответы отклонены", en: "Late answers declined" },
  "offered-to-captain": { ru: "Пришли ответы прежнего капитана", en: "A former captain's answers arrived" },
  "offer-taken": { ru: "Капитан взял предложенные ответы", en: "The captain took offered answers" },
  "offer-left": { ru: "Капитан отклонил предложенные ответы", en: "The captain declined offered answers" },
  "hint-bought": { ru: "Куплена подсказка", en: "Hint bought" },
  "judge-retried": { ru: "Повторная проверка ИИ", en: "Sent to the AI again" },
  "ruled-right": { ru: "Ответ зачтён", en: "Answer accepted" },
  "ruled-wrong": { ru: "Ответ не зачтён", en: "Answer refused" },
  "ruling-undone": { ru: "Решение отменено", en: "Ruling undone" },
  disputed: { ru: "Оспаривание", en: "Dispute" },
  voided: { ru: "Вопрос снят", en: "Question voided" },
  unvoided: { ru: "Вопрос возвращён", en: "Question restored" },
  "points-corrected": { ru: "Баллы скорректированы", en: "Points corrected" },
});

export function describeEntry(entry: ProtocolEntry, played: Case, lng: Language): { action: string; subject: string } {
  const { position, stage, field } = entry;
  const subjects = [
    position && positionName(position, lng),
    position?.at === "REVEAL" && words("slide", { lng, slide: position.slide + 1 }),
    stage && words("stage", { lng, stage }),
    field && fieldName(played, field, lng),
  ];
  return { action: actions(entry.action, { lng }), subject: subjects.filter(Boolean).join(" · ") };
}
