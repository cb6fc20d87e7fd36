import { type Language, nameOfLanguage } from "../../text/language.ts";
import { isCode, type Message, message } from "../../text/message.ts";
import { cluesOf } from "./clues.ts";
import { inLanguage } from "./fields.ts";
import type { Path, ReportFinding } from "./findings.ts";
import type { CaseFile, Text } from "./format.ts";
import { pathKey } from "./layout.ts";
import { EXTENSIONS, isKind, type MediaKind } from "./media.ts";
import type { CaseOutline } from "./outline.ts";
import { isByLanguage } from "./values.ts";

/** "in Russian", where the catalogues have the words, and else by the language's own name. */
export function languageWords(language: Language): Message {
  const code = `inLanguage.${language}`;
  return isCode(code) ? message(code) : message("inLanguage.another", { name: nameOfLanguage(language) });
}

export function mediaProblem(folder: CaseOutline, path: string, kind: MediaKind): Message | undefined {
  if (!isKind(path, kind)) return message(`caseMedia.not-${kind}`, { path, forms: EXTENSIONS[kind].join(", ") });
  const medium = folder.media[pathKey(path)];
  return medium ? medium.fault : message("caseMedia.missing", { path });
}

function checkTranslations(file: CaseFile, value: unknown, path: Path, report: ReportFinding): void {
  if (typeof value !== "object" || value === null) return;
  if (isByLanguage(value) && path.join() !== "unknowns" && path.join() !== "map,suspects") {
    for (const language of file.languages.filter((wanted) => !(wanted in value))) {
      const said = message("caseValue.untranslated", { language: languageWords(language) });
      report("CASE_TRANSLATION", [...path, language], said);
    }
    return;
  }
  for (const [key, inner] of Object.entries(value)) {
    checkTranslations(file, inner, [...path, Array.isArray(value) ? Number(key) : key], report);
  }
}

/** Checks that everything which `case.yaml` names exists. */
export function checkReferences(file: CaseFile, folder: CaseOutline, report: ReportFinding): void {
  const distinct = (list: { id: string }[], path: Path): void => {
    for (const [index, { id }] of list.entries()) {
      if (list.findIndex((other) => other.id === id) < index) {
        report("CASE_DUPLICATE", [...path, index, "id"], message("caseValue.twice", { id }));
      }
    }
  };
  const among = (id: string, list: { id: string }[], path: Path): void => {
    const known = list.map((item) => item.id);
    if (known.includes(id)) return;
    report("CASE_REFERENCE", path, message("caseValue.not-among", { value: id, known: known.join(", ") }));
  };
  const media = (text: Text | undefined, path: Path): void => {
    if (text === undefined) return;
    for (const name of new Set(file.languages.map((language) => inLanguage(text, language)))) {
      const problem = name && mediaProblem(folder, name, "image");
      if (problem) report("CASE_MEDIA", path, problem);
    }
  };

  checkTranslations(file, file, [], report);
  media(file.cover, ["cover"]);
  media(file.victim.portrait, ["victim", "portrait"]);
  media(file.canon.portrait, ["canon", "portrait"]);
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
  }
  distinct(file.map.motives, ["map", "motives"]);
  distinct(file.map.places, ["map", "places"]);
  for (const { id } of file.suspects.filter((suspect) => !Object.hasOwn(file.map.suspects, suspect.id))) {
    report("CASE_REFERENCE", ["map", "suspects"], message("caseValue.no-row", { id }));
  }
  for (const [id, row] of Object.entries(file.map.suspects)) {
    const path = ["map", "suspects", id];
    among(id, file.suspects, path);
    among(row.motive.answer, file.map.motives, [...path, "motive", "answer"]);
    among(row.place.answer, file.map.places, [...path, "place", "answer"]);
  }
  for (const name of ["weapon", "where"] as const) {
    const { options, answer } = file.reconstruction[name];
    distinct(options, ["reconstruction", name, "options"]);
    among(answer, options, ["reconstruction", name, "answer"]);
  }
  for (const { clue, path } of cluesOf(file)) {
    if (clue.document !== undefined) among(clue.document, file.documents, [...path, "document"]);
  }
}
