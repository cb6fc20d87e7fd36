import type { Language } from "../../text/language.ts";
import { translator } from "../../ui/translator.ts";
import type { MapWarning } from "./uvtt.ts";

const t = translator<MapWarning["code"]>({
  format: {
    ru: "Номер формата незнаком; карта прочитана как обычно.",
    en: "The format number is not a known one; the map was read as usual.",
  },
  outside: {
    ru: "Отрезков стен за краем картинки: {{number}}. Вероятно, карту обрезали.",
    en: "Wall segments outside the picture: {{number}}. The map was probably cropped.",
  },
  "zero-length": {
    ru: "Пропущено отрезков нулевой длины: {{number}}.",
    en: "Zero-length wall segments left out: {{number}}.",
  },
  skipped: {
    ru: "Пропущено дверей и огней без места: {{number}}.",
    en: "Doors and lights with no place, left out: {{number}}.",
  },
  "no-picture": {
    ru: "В файле нет картинки. Выберите её для сцены.",
    en: "The file holds no picture. Choose one for the scene.",
  },
  "picture-path": {
    ru: "Вместо картинки в файле путь; он не открывается. Выберите картинку для сцены.",
    en: "The file gives a path in place of a picture, and paths are never followed. Choose a picture for the scene.",
  },
  "guessed-size": {
    ru: "Размер карты или клетки не указан и подобран. Проверьте сетку.",
    en: "The size of the map or of a cell is not given, and was guessed. Check the grid.",
  },
  "picture-shape": {
    ru: "Пропорции картинки и карты не совпадают; картинка растянута.",
    en: "The picture's proportions are not the map's; it is stretched to fit.",
  },
});

export function describeWarning({ code, count }: MapWarning, language: Language): string {
  return t(code, { lng: language, number: count });
}
