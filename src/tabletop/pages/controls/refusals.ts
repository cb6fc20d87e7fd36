import { type Phrase, translator } from "../../../ui/translator.ts";
import { explain } from "../../../ui/words.ts";

const REFUSALS: Record<string, Phrase> = {
  unsent: { ru: "Правки ещё не дошли до сервера.", en: "Your edits have not reached the server yet." },
  "past-limits": {
    ru: "Эта правка выходит за пределы партии и не принята.",
    en: "That edit goes past a campaign's limits, and was not made.",
  },
  "no-scenes": { ru: "Сначала добавьте хотя бы одну сцену.", en: "Add a scene first." },
  "save-damaged": { ru: "Сохранение повреждено.", en: "This save is damaged." },
  "save-newer": { ru: "Сохранение сделано более новой версией Storyhall.", en: "A newer Storyhall made this save." },
  "campaign-damaged": {
    ru: "Запись партии повреждена. Восстановите её из резервной копии или архива.",
    en: "This campaign's record is damaged. Restore it from a backup or an archive.",
  },
  "campaign-newer": {
    ru: "Партию правила более новая версия Storyhall. Обновитесь, чтобы открыть её.",
    en: "A newer Storyhall has edited this campaign. Update to open it.",
  },
  "show-ended": { ru: "Этот показ уже завершён.", en: "This show has ended." },
  "no-card": { ru: "Сначала выберите карточку.", en: "Pick a card first." },
  "card-changed": {
    ru: "Карточка уже сменилась, действие не выполнено.",
    en: "The card had changed, so that was not done.",
  },
  gone: { ru: "Этого на карте уже нет.", en: "That is no longer on the map." },
  "no-room": { ru: "Здесь стена. Кликните внутри комнаты.", en: "That is a wall. Click inside a room." },
  "bad-dice": { ru: "Нужен бросок от 1 до 100 костей, например 2d6+3.", en: "Roll 1 to 100 dice, such as 2d6+3." },
};
const refusals = translator(REFUSALS);

/** The server words a refused file itself, in the language that it was asked in. */
export function why({ code, message = "" }: { code: string; message?: string }): string {
  if (code === "mistake") return message;
  return Object.hasOwn(REFUSALS, code) ? refusals(code) : explain(code);
}
