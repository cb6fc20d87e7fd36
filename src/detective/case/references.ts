import { type Phrase, phrase } from "../../narrative/script/phrase.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import { inLanguage } from "./fields.ts";
import type { Path, Report } from "./findings.ts";
import type { CaseFolder } from "./folder.ts";
import type { CaseFile, Text } from "./format.ts";
import { extensionsFor, isKind, type MediaKind } from "./media.ts";
import { fitsItsName } from "./openings.ts";

export function notAmong(value: string, known: string[]): Phrase {
  return phrase(`"${value}" is not one of ${known.join(", ")}`, `«${value}» нет в списке: ${known.join(", ")}`);
}

export const IN_LANGUAGE: Record<Language, Phrase> = {
  ru: phrase("in Russian", "на русском"),
  en: phrase("in English", "на английском"),
};

export function mediaProblem(folder: CaseFolder, path: string, kind: MediaKind): Phrase | null {
  const bytes = folder.get(path);
  const wanted = kind === "image" ? phrase("picture", "картинка") : phrase("clip", "запись");
  if (!isKind(path, kind)) {
    const forms = extensionsFor(kind).join(", ");
    return phrase(`"${path}" is no ${wanted.en}: use ${forms}`, `«${path}» — не ${wanted.ru}: годятся ${forms}`);
  }
  if (!bytes) return phrase(`the file "${path}" is missing or empty`, `файла «${path}» нет, или он пуст`);
  if (bytes.length === 0 || fitsItsName(path, bytes)) return null;
  return phrase(
    `"${path}" is damaged, or is not what its name says; export the ${wanted.en} again`,
    `файл «${path}» повреждён или не соответствует своему расширению; сохраните его заново`,
  );
}

function checkTranslations(file: CaseFile, value: unknown, path: Path, report: Report): void {
  if (typeof value !== "object" || value === null) return;
  const keys = Object.keys(value);
  const isText = !Array.isArray(value) && keys.every((key) => LANGUAGES.some((language) => language === key));
  if (isText && path.join() !== "unknowns" && path.join() !== "map,suspects") {
    for (const language of file.languages.filter((wanted) => !keys.includes(wanted))) {
      const { en, ru } = IN_LANGUAGE[language];
      report("CASE_TRANSLATION", [...path, language], phrase(`no wording ${en}`, `нет текста ${ru}`));
    }
    return;
  }
  for (const [key, inner] of Object.entries(value)) {
    checkTranslations(file, inner, [...path, Array.isArray(value) ? Number(key) : key], report);
  }
}

/** Checks that everything which `case.yaml` names exists. */
export function checkReferences(file: CaseFile, folder: CaseFolder, report: Report): void {
  const distinct = (list: { id: string }[], path: Path): void => {
    for (const [index, { id }] of list.entries()) {
      if (list.findIndex((other) => other.id === id) < index) {
        report("CASE_DUPLICATE", [...path, index, "id"], phrase(`"${id}" is used twice`, `«${id}» встречается дважды`));
      }
    }
  };
  const among = (id: string, list: { id: string }[], path: Path): void => {
    const known = list.map((item) => item.id);
    if (!known.includes(id)) report("CASE_REFERENCE", path, notAmong(id, known));
  };
  const media = (text: Text | undefined, path: Path): void => {
    if (text === undefined) return;
    for (const name of new Set(file.languages.map((language) => inLanguage(text, language)))) {
      const problem = name && mediaProblem(folder, name, "image");
      if (problem) report("CASE_MEDIA", path, problem);
    }
  };
  const clue = (field: { clue: { document?: string | undefined } }, path: Path): void => {
    if (field.clue.document !== undefined) among(field.clue.document, file.documents, [...path, "clue", "document"]);
  };

  checkTranslations(file, file, [], report);
  media(file.cover, ["cover"]);
  media(file.victim.portrait, ["victim", "portrait"]);
  for (const list of ["suspects", "cast"] as const) {
    distinct(file[list], [list]);
    for (const [index, { portrait }] of file[list].entries()) media(portrait, [list, index, "portrait"]);
  }
  distinct(file.documents, ["documents"]);
  for (const [index, { image }] of file.documents.entries()) media(image?.file, ["documents", index, "image", "file"]);
  among(file.canon.who, file.suspects, ["canon", "who"]);
  among(file.decoy, file.suspects, ["decoy"]);
  for (const [index, link] of file.chain.entries()) {
    for (const [at, id] of link.documents.entries()) among(id, file.documents, ["chain", index, "documents", at]);
  }

  for (const [index, question] of file.quiz.questions.entries()) {
    const path = ["quiz", "questions", index];
    distinct(question.options, [...path, "options"]);
    among(question.answer, question.options, [...path, "answer"]);
    clue(question, path);
  }
  distinct(file.map.motives, ["map", "motives"]);
  distinct(file.map.places, ["map", "places"]);
  for (const { id } of file.suspects.filter((suspect) => !Object.hasOwn(file.map.suspects, suspect.id))) {
    report("CASE_REFERENCE", ["map", "suspects"], phrase(`"${id}" has no row`, `для «${id}» нет строки`));
  }
  for (const [id, row] of Object.entries(file.map.suspects)) {
    const path = ["map", "suspects", id];
    among(id, file.suspects, path);
    among(row.motive.answer, file.map.motives, [...path, "motive", "answer"]);
    among(row.place.answer, file.map.places, [...path, "place", "answer"]);
    for (const [name, field] of Object.entries(row)) clue(field, [...path, name]);
  }
  clue(file.bet, ["bet"]);
  for (const name of ["weapon", "where"] as const) {
    const { options, answer } = file.reconstruction[name];
    distinct(options, ["reconstruction", name, "options"]);
    among(answer, options, ["reconstruction", name, "answer"]);
  }
  for (const name of ["who", "weapon", "where", "when", "motive", "how"] as const) {
    clue(file.reconstruction[name], ["reconstruction", name]);
  }
}
