import { translator } from "../../../ui/translator.ts";
import type { StageNumber } from "../../case/case.ts";
import { stageName } from "../../locales/game.ts";
import type { Section } from "./places.ts";

const STAGE_SECTIONS = { quiz: 1, map: 2, bet: 3, reconstruction: 4 } as const;
type StageSection = keyof typeof STAGE_SECTIONS;

export const studioWords = translator({
  cases: { ru: "Дела", en: "Cases" },
  export: { ru: "Скачать ZIP", en: "Download as ZIP" },
  edit: { ru: "Редактировать", en: "Edit" },
  copy: { ru: "Сделать копию", en: "Make a copy" },
});

const titles = translator<Exclude<Section, StageSection>>({
  about: { ru: "О деле", en: "About" },
  people: { ru: "Люди", en: "People" },
  truth: { ru: "Разгадка", en: "The solution" },
  documents: { ru: "Документы", en: "Documents" },
  unknowns: { ru: "Логика", en: "Logic" },
  examples: { ru: "Примеры для судьи", en: "Teaching the judge" },
  stories: { ru: "Сцены и озвучка", en: "Stories and audio" },
  files: { ru: "Файлы", en: "Files" },
  source: { ru: "Исходный текст", en: "Source" },
  preview: { ru: "Предпросмотр", en: "Preview" },
});

export const sectionHelp = translator<Section>({
  about: {
    ru: "Переписывайте дело по частям: черновик сохраняется сам, а проверка показывает, что перестало сходиться.",
    en: "Rewrite the case piece by piece: the draft saves itself, and the checks show what no longer adds up.",
  },
  people: { ru: "Их портреты игроки видят с первого этапа.", en: "Players see their portraits from the first stage." },
  truth: {
    ru: "Игроки узнают это только в раскрытии. Эти слова не должны встречаться в материалах.",
    en: "Players learn this only at the reveal. These words must not occur in the materials.",
  },
  documents: {
    ru: "Улики, которые команды читают на телефонах, и то, что из каждой следует.",
    en: "The evidence that teams read on their phones, and what follows from each piece.",
  },
  unknowns: {
    ru: "Правила пишутся в документах. Здесь собрано то, о чём они могут говорить.",
    en: "Rules are written in the documents. Here is what they can speak of.",
  },
  quiz: { ru: "Вопросы с вариантами по первому брифингу.", en: "Questions with options, about the first briefing." },
  map: {
    ru: "Каждый ответ должен следовать из документов этапов 1 и 2.",
    en: "Every answer must follow from the documents of stages 1 and 2.",
  },
  bet: {
    ru: "Должно остаться двое подозреваемых и улика в пользу верной ставки.",
    en: "Two suspects should remain, with a clue that favours the right bet.",
  },
  reconstruction: {
    ru: "Твист оставляет ровно одно решение.",
    en: "The twist leaves exactly one solution.",
  },
  examples: {
    ru: "Чем больше разных ответов с отметками видел судья, тем меньше останется проверять ведущему. Чтобы судья отмечал сам, на поле нужно несколько сотен.",
    en: "The more varied labelled answers the judge has seen, the fewer the host has to mark. A field needs a few hundred before the judge marks by itself.",
  },
  stories: {
    ru: "Их играет экран зала. Реплику без озвучки читает ведущий. Изменили слова — замените и запись.",
    en: "The hall screen plays them. The host reads any line with no clip. If you change the words, replace the clip too.",
  },
  files: { ru: "Все картинки и записи дела.", en: "All the pictures and clips of the case." },
  source: {
    ru: "То же дело как YAML. Пока в нём есть синтаксические ошибки, остальные разделы закрыты.",
    en: "The same case as YAML. While it has syntax errors, the other sections are closed.",
  },
  preview: { ru: "Так дело увидит ведущий.", en: "This is how a host will see the case." },
});

function isStage(section: Section): section is StageSection {
  return section in STAGE_SECTIONS;
}

export function stageOf(section: Section): StageNumber | undefined {
  return isStage(section) ? STAGE_SECTIONS[section] : undefined;
}

export function sectionTitle(section: Section): string {
  return isStage(section) ? stageName(STAGE_SECTIONS[section]) : titles(section);
}
