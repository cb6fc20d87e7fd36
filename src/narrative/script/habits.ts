import { type Phrase, phrase } from "./phrase.ts";

/** What writers bring from word processors and other languages, with the way to write it here. */
const HABITS: [RegExp, Phrase][] = [
  [/^[–—]|→/, phrase('An option takes a plain "-" and "->".', "В варианте нужны обычные «-» и «->».")],
  [/^\/\//, phrase('A comment starts with "#".', "Комментарий начинается с «#».")],
  [/^if [^=!<>]*=[^=]/, phrase('To compare, write "==".', "Для сравнения пишите «==».")],
  [/ \d+,\d+$/, phrase("A fraction takes a point: 0.5.", "Дробь пишется через точку: 0.5.")],
];

export function withHint(message: Phrase, line: string): Phrase {
  const hint = HABITS.find(([habit]) => habit.test(line))?.[1];
  return hint ? phrase(`${message.en} ${hint.en}`, `${message.ru} ${hint.ru}`) : message;
}
