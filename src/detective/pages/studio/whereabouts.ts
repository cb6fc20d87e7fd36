import { LANGUAGES } from "../../../text/language.ts";
import { type Phrase, translator } from "../../../ui/translator.ts";
import type { Path } from "../../case/findings.ts";
import { STORIES } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { LANGUAGE_NAMES, storyTitle } from "../prepare/words.ts";
import { caption } from "./names.ts";
import { sectionOf } from "./places.ts";
import { sectionTitle } from "./words.ts";

/** Short names for the keys of `case.yaml`. */
const KEYS: Record<string, Phrase> = {
  about: { ru: "пара слов", en: "a few words" },
  alibi: { ru: "алиби", en: "alibi" },
  answer: { ru: "ответ", en: "answer" },
  boardScript: { ru: "скрипт после этапа", en: "script after the stage" },
  chain: { ru: "цепочка", en: "chain" },
  clue: { ru: "объяснение", en: "explanation" },
  cover: { ru: "обложка", en: "cover" },
  decoy: { ru: "приманка", en: "decoy" },
  difficulty: { ru: "сложность", en: "difficulty" },
  hint: { ru: "подсказка", en: "hint" },
  hook: { ru: "гугл-хук", en: "search hook" },
  how: { ru: "как", en: "how" },
  id: { ru: "имя для правил", en: "name in rules" },
  image: { ru: "картинка", en: "picture" },
  label: { ru: "вопрос", en: "question" },
  minutes: { ru: "длительность", en: "length" },
  motive: { ru: "мотив", en: "motive" },
  motives: { ru: "мотивы", en: "motives" },
  name: { ru: "имя", en: "name" },
  options: { ru: "варианты", en: "options" },
  ownWords: { ru: "свои слова", en: "own words" },
  place: { ru: "место", en: "place" },
  places: { ru: "места", en: "places" },
  points: { ru: "баллы", en: "points" },
  portrait: { ru: "портрет", en: "portrait" },
  quote: { ru: "цитата", en: "passage" },
  role: { ru: "кто это", en: "role" },
  rubric: { ru: "проверка ответа", en: "marking" },
  rule: { ru: "правило", en: "rule" },
  script: { ru: "скрипт перед этапом", en: "script before the stage" },
  tagline: { ru: "завязка", en: "tagline" },
  task: { ru: "задание", en: "task" },
  text: { ru: "текст", en: "text" },
  time: { ru: "время", en: "time" },
  title: { ru: "название", en: "title" },
  weapon: { ru: "чем", en: "with what" },
  when: { ru: "когда", en: "when" },
  where: { ru: "где", en: "where" },
  who: { ru: "кто", en: "who" },
  window: { ru: "окно смерти", en: "window of death" },
};
const keyName = translator(KEYS);
const t = translator({ line: { ru: "строка {{line}}", en: "line {{line}}" } });

/** The person, document or question that a place lies in. */
function holderOf(manuscript: Manuscript, place: Path): string {
  const [list, item, row] = place;
  const suspect = ["suspects", manuscript.ids(["suspects"]).indexOf(String(row))];
  const holder = list === "map" && item === "suspects" ? suspect : place.slice(0, list === "quiz" ? 3 : 2);
  if (typeof holder.at(-1) !== "number") return "";
  return ["name", "title", "label"].map((key) => caption(manuscript, [...holder, key])).find(Boolean) ?? "";
}

function within(manuscript: Manuscript, place: Path): string[] {
  const [list, item] = place;
  const story = STORIES.find((name) => name === item);
  if (list === "stories" && story) return [storyTitle(story)];
  if (list === "source") return [t("line", { line: item })];
  if (list === "examples") return [String(item ?? ""), t("line", { line: place[3] })];
  // The case's own id is no name in a rule.
  if (list === "id") return [];
  if (list === "unknowns") return [String(item ?? "")];
  const keys = place.map(String).filter((step) => Object.hasOwn(KEYS, step));
  return [holderOf(manuscript, place), keys.map((key) => keyName(key)).join(", ")];
}

/** A place in the author's own words: the section, what is open in it, and the field. */
export function whereabouts(manuscript: Manuscript, place: Path): string {
  const language = manuscript.languages.length > 1 && LANGUAGES.find((it) => place.includes(it));
  const edition = language && LANGUAGE_NAMES[language];
  return [sectionTitle(sectionOf(place)), ...within(manuscript, place), edition].filter(Boolean).join(" · ");
}
