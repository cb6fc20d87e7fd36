import { inLanguage, type Phrase, phrase } from "../script/phrase.ts";
import { element } from "../view/dom.ts";

const same = (keys: string): Phrase => phrase(keys, keys);

/** What each does, and its keys with commas between them. */
const KEYS: [Phrase, Phrase][] = [
  [phrase("Go on", "Дальше"), phrase("Click,Space,Enter", "Щелчок,Пробел,Enter")],
  [phrase("Choose", "Выбрать ответ"), same("↑ ↓,1–9")],
  [phrase("Go back", "Вернуться назад"), phrase("Wheel up,Backspace", "Колесо вверх,Backspace")],
  [phrase("History", "История реплик"), same("H")],
  [phrase("Auto mode", "Авточтение"), same("A")],
  [phrase("Fast forward, while held", "Перемотка, пока нажата"), same("F")],
  [phrase("Skip what I have read", "Пропустить прочитанное"), same("S")],
  [phrase("Quick save", "Быстрое сохранение"), same("Q")],
  [phrase("Hide the text", "Скрыть текст"), same("V")],
  [phrase("Menu", "Меню"), phrase("Esc,Right click", "Esc,Правая кнопка")],
];

export function keyList(lang: string): HTMLElement {
  const rows = KEYS.map(([action, keys]) => {
    const caps = inLanguage(keys, lang).split(",");
    const terms = element("dd", "", ...caps.map((key) => element("kbd", "", key)));
    return element("div", "row", element("dt", "", inLanguage(action, lang)), terms);
  });
  return element("dl", "keys", ...rows);
}
