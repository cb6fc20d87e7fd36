import { translator } from "../../../../ui/translator.ts";

export const t = translator({
  field: { ru: "Поле", en: "Field" },
  paste: { ru: "Новые примеры, по одному в строке", en: "New examples, one on each line" },
  pasteHelp: {
    ru: "Пишите, как пишут в баре: коротко, с опечатками, наполовину верно, с ложными версиями. Можно вставить таблицу: ответ и столбец «да» или «нет» на каждый факт.",
    en: "Write as people do in a bar: short, mistyped, half right, with wrong theories. You can paste a spreadsheet: the answer, and a yes or no column for each fact.",
  },
  add: { ru: "Добавить", en: "Add them" },
  added: { ru: "Добавлено: {{count}}. Повторы пропущены.", en: "Added {{count}}. Repeats are skipped." },
  left: {
    ru: "Эти строки не добавлены: в поле помещается {{most}} примеров, до {{longest}} знаков каждый.",
    en: "These lines were not added: a field holds {{most}} examples of up to {{longest}} characters.",
  },
  unlabelled: { ru: "Без отметок: {{count}}", en: "{{count}} to label" },
  doubted: { ru: "В этом судья уверен меньше всего", en: "The judge is least sure of this one" },
  which: { ru: "Какие факты есть в ответе?", en: "Which facts does it convey?" },
  guess: { ru: "судья: {{percent}}%", en: "judge: {{percent}}%" },
  save: { ru: "Так и есть", en: "That is right" },
  remove: { ru: "Удалить пример", en: "Remove the example" },
  all: { ru: "Все примеры", en: "All the examples" },
  search: { ru: "Найти", en: "Find" },
  more: { ru: "Ещё {{count}}: уточните поиск.", en: "{{count}} more: narrow the search." },
  found: { ru: "Есть: {{fact}}", en: "Has: {{fact}}" },
  noFacts: {
    ru: "Сначала запишите, что обязательно должно быть в ответе.",
    en: "First write what an answer must convey.",
  },
  openField: { ru: "Открыть поле", en: "Open the field" },
  stray: { ru: "Файл {{file}} не относится ни к одному полю.", en: "The file {{file}} belongs to no field." },
  removeFile: { ru: "Удалить файл", en: "Remove the file" },
  forecast: { ru: "Очередь на 40 команд", en: "The queue for 40 teams" },
  lastStage: {
    ru: "На последнем этапе ведущему останется ответов: около {{count}}.",
    en: "The last stage would leave the host about {{count}} answers.",
  },
  queue: { ru: "около {{count}} из 40", en: "about {{count}} of 40" },
  examples: {
    ru: ["{{count}} пример", "{{count}} примера", "{{count}} примеров"],
    en: ["{{count}} example", "{{count}} examples"],
  },
  learning: { ru: "судья учится: {{percent}}%", en: "learning: {{percent}}%" },
  method: {
    ru: "Каждый пример оценён так, будто судья его не видел. Если примеры однообразнее настоящих ответов, очередь будет длиннее.",
    en: "Each example is marked as if the judge had not seen it. If they are less varied than a room's answers, the queue will be longer.",
  },
  unable: {
    ru: "На примерах учится только встроенная модель. Они всё равно сохранятся в деле.",
    en: "Only the built-in model learns from examples. They are kept in the case all the same.",
  },
  failed: { ru: "Судья не доучился. {{cause}}", en: "The judge could not learn this. {{cause}}" },
  broken: {
    ru: "Судья начнёт учиться, когда в деле будут исправлены ошибки.",
    en: "The judge starts learning once the case's errors are fixed.",
  },
});
