import type { Language } from "../../../text/language.ts";
import { currentLanguage, type Phrase, translator } from "../../../ui/translator.ts";
import { explain } from "../../../ui/words.ts";
import type { StoryName } from "../../case/layout.ts";
import { longDate, words } from "../../locales/game.ts";
import type { Order } from "../../server/library/records.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { ru: "Русский", en: "English" };

export const caseWords = translator({
  easy: { ru: "Лёгкое", en: "Easy" },
  medium: { ru: "Среднее", en: "Medium" },
  hard: { ru: "Сложное", en: "Hard" },
  difficulty: { ru: "Сложность", en: "Difficulty" },
  minutes: { ru: "{{minutes}} мин", en: "{{minutes}} min" },
  language: { ru: "Язык игры", en: "Language of the game" },
  canon: { ru: "Правда (канон)", en: "The truth (canon)" },
  culprit: { ru: "Убийца", en: "Culprit" },
  decoy: { ru: "Приманка", en: "Decoy" },
  hook: { ru: "Гугл-хук", en: "Search hook" },
  hint: { ru: "Подсказка", en: "Hint" },
  chain: { ru: "Цепочка дедукции", en: "Chain of deduction" },
  fallback: { ru: "запасной, для зала без интернета", en: "fallback, for venues with no internet" },
  briefing: { ru: "Брифинг этапа {{stage}}", en: "Briefing of stage {{stage}}" },
  interlude: { ru: "Заставка", en: "Interlude" },
  library: { ru: "Библиотека", en: "Library" },
  newCase: { ru: "Новое дело", en: "New case" },
  solution: { ru: "Предпросмотр дела (с разгадкой)", en: "Preview of the case (with the solution)" },
  report: { ru: "Отчёт о вечере", en: "The night's report" },
  back: { ru: "Назад", en: "Back" },
  rating: { ru: "Оценка {{rating}} из 5", en: "Rated {{rating}} of 5" },
});

export function storyTitle(name: StoryName): string {
  if (name === "truth" || name === "clues" || name === "decoy" || name === "hook") return words(name);
  return name === "interlude" ? caseWords("interlude") : caseWords("briefing", { stage: name.slice(-1) });
}

export function oneDecimal(value: number): string {
  return value.toLocaleString(currentLanguage(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function orderFacts({ host, difficulty, date }: Order): string {
  return [host.name, caseWords(difficulty), longDate(date).replaceAll(" ", "\u00a0")].filter(Boolean).join(" · ");
}

export function occasion({ venue, date }: { venue: string; date: string }): string {
  return [venue, longDate(date)].filter(Boolean).join(", ");
}

const REFUSALS: Record<string, Phrase> = {
  "lobby-open": {
    ru: "Лобби уже открыто: дело больше нельзя заменить.",
    en: "The lobby is open, so the case can no longer be swapped.",
  },
  "not-finished": { ru: "Отчёт появится после финала.", en: "The report appears after the final." },
  "check-too-slow": {
    ru: "Солвер не уложился в 30 секунд. Упростите правила.",
    en: "The solver did not finish in 30 seconds. Simplify the rules.",
  },
  "case-id-taken": {
    ru: "В библиотеке уже есть чужое дело с таким идентификатором. Смените его в разделе «О деле».",
    en: "The library holds someone else's case with this id. Change it under “About”.",
  },
  "case-not-ready": { ru: "Сначала исправьте ошибки.", en: "Fix the errors first." },
  "order-taken": { ru: "Этот заказ уже взят в работу.", en: "This order is already taken." },
  "draft-changed": {
    ru: "Черновик изменён в другом окне. Ваши правки ещё не сохранены.",
    en: "The draft was changed in another window. Your edits are not saved yet.",
  },
  "not-media": {
    ru: "Это не картинка (SVG, PNG, JPEG, WebP) и не звук (MP3, M4A, OGG, WAV), либо файл повреждён. Снимок HEIC сохраните как JPEG.",
    en: "That is neither a picture (SVG, PNG, JPEG, WebP) nor a clip (MP3, M4A, OGG, WAV), or it is damaged. Save a HEIC photo as JPEG.",
  },
  "not-image": { ru: "Здесь нужна картинка, а это звук.", en: "A picture is needed here, and that is a clip." },
  "not-audio": { ru: "Здесь нужен звук, а это картинка.", en: "A clip is needed here, and that is a picture." },
  "upload-too-large": { ru: "Файл больше 25 МБ.", en: "The file is larger than 25 MB." },
  "case-too-large": {
    ru: "Дело может занимать до 200 МБ и 2000 файлов, из них текстов до 8 МБ.",
    en: "A case may take 200 MB and 2,000 files, with 8 MB of text.",
  },
  mistake: { ru: "Файл не принят. {{message}}", en: "The file was refused. {{message}}" },
};
const refusals = translator(REFUSALS);

export function refusalOf({ code, message = "" }: { code: string; message?: string }): string {
  return Object.hasOwn(REFUSALS, code) ? refusals(code, { message }) : explain(code);
}
