import { ShapeFault } from "../runtime/shape.ts";
import { type Phrase, phrase } from "../script/phrase.ts";

/** By how the text ends, up to and with the character at which `JSON.parse` gave up. */
const SLIPS: [RegExp, Phrase][] = [
  [/^\s*$/, phrase("The file is empty.", "Файл пуст.")],
  [/,\s*[}\]]$/, phrase("Remove the comma before this bracket.", "Уберите запятую перед этой скобкой.")],
  [/\\.$/, phrase('In a path write "/", not "\\".', "В пути пишите «/», а не «\\».")],
  [/[/#]$/, phrase("JSON has no comments.", "В JSON не бывает комментариев.")],
  [/`$/, phrase("Remove the lines with ```.", "Уберите строки с ```.")],
  [/['‘’“”„«»]$/, phrase('JSON takes only straight quotes: ".', 'В JSON нужны прямые кавычки: ".')],
  [/["\]}]\s*"$/, phrase("A comma is missing before this.", "Перед этим местом не хватает запятой.")],
];

const BROKEN = phrase(
  "This is not JSON: a quote, a comma or a bracket is missing or out of place.",
  "Это не JSON: не хватает кавычки, запятой или скобки, или здесь она лишняя.",
);

/** The messages of `JSON.parse` are for programmers, and in English only. */
export function explainJsonFault(json: string, fault: unknown, place: { line: number; column: number }): Phrase {
  if (fault instanceof ShapeFault && fault.expected) {
    const { path, expected } = fault;
    if (path === "$") return phrase(`The file must hold ${expected.en}.`, `В файле ожидается ${expected.ru}.`);
    const field = path.slice("$.".length);
    return phrase(`"${field}" must be ${expected.en}.`, `В поле «${field}» ожидается ${expected.ru}.`);
  }
  const rows = json.split("\n");
  const read = [...rows.slice(0, place.line - 1), rows[place.line - 1]?.slice(0, place.column)].join("\n");
  return SLIPS.find(([ending]) => ending.test(read.slice(-200)))?.[1] ?? BROKEN;
}
