import { type Phrase, phrase } from "../../narrative/script/phrase.ts";
import { decodeText } from "../../text/decode.ts";
import type { Case } from "./case.ts";
import { compileCase } from "./compile.ts";
import { checkStrayExamples } from "./examples.ts";
import { inLanguage } from "./fields.ts";
import { type CaseFinding, hasErrors, isWithin, type Path, type Report } from "./findings.ts";
import type { CaseFolder } from "./folder.ts";
import { CASE_FORMAT, type CaseFile } from "./format.ts";
import { CASE_FILE } from "./layout.ts";
import { proseOf, readText } from "./prose.ts";
import { checkReferences, IN_LANGUAGE } from "./references.ts";
import { readShape, STAND_IN } from "./shape.ts";
import { withoutBlanks } from "./values.ts";
import { type CaseYaml, parseCaseYaml } from "./yaml.ts";

/** A case as far as it could be read. It is fit to play only if no finding is an error. */
export interface CaseReading {
  file: CaseFile | null;
  /** No value in `file` is a stand-in for a broken one. */
  whole: boolean;
  editions: Case[];
  findings: CaseFinding[];
  /** Adds a later check's finding, at its line. */
  report: Report;
}

function flat(text: string): string {
  return text
    .replace(/[*_~]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[«»“”„]/g, '"')
    .replace(/\s+/g, " ");
}

function checkQuotes(file: CaseFile, { language, documents }: Case, report: Report): void {
  for (const [index, { id, constraints, image }] of file.documents.entries()) {
    const text = documents.find(({ name }) => name === id)?.text;
    if (!text) continue;
    const passages = flat(`${text} ${image ? inLanguage(image.alt, language) : ""}`);
    for (const [at, { quote }] of constraints.entries()) {
      if (passages.includes(flat(inLanguage(quote, language)))) continue;
      const { en, ru } = IN_LANGUAGE[language];
      const message = phrase(`the document ${en} has no such passage`, `в документе ${ru} нет такого места`);
      const path = ["documents", index, "constraints", at, "quote"];
      report("CASE_QUOTE", typeof quote === "string" ? path : [...path, language], message);
    }
  }
}

function reporter(findings: CaseFinding[], yaml: CaseYaml, broken: Path[]): Report {
  const follows = (path: Path): boolean => broken.some((start) => isWithin(path, start));
  return (code, place, { en, ru }, severity = "error") => {
    const path = Array.isArray(place) ? place : [];
    const at = Array.isArray(place) ? { file: CASE_FILE, ...yaml.locate(place) } : { column: 1, ...place };
    if (`${at.file} ${en}`.includes(STAND_IN) || (path.length > 0 && follows(path))) return;
    const prefix = path.length > 0 ? `${path.join(".")}: ` : "";
    findings.push({ code, severity, ...at, message: prefix + en, russian: prefix + ru, path });
  };
}

function badAlias(error: unknown): Phrase {
  if (error instanceof RangeError) return phrase("an alias holds itself", "ссылка (*) указывает сама на себя");
  return phrase(
    String(error).replace(/^\w*Error: /, ""),
    "ссылка (*) никуда не ведёт или ссылок слишком много; текст со звёздочкой в начале возьмите в кавычки",
  );
}

function dataOf({ document, errors, cuts }: CaseYaml, report: Report): unknown {
  for (const { line, column, message } of errors) {
    report("CASE_YAML", { file: CASE_FILE, line, column }, message);
  }
  if (errors.some(({ fatal }) => fatal)) return undefined;
  if (Number(document.get("format")) > CASE_FORMAT) {
    const message = phrase(
      `made by a newer Storyhall; this one reads format ${CASE_FORMAT}`,
      `дело создано в более новой версии Storyhall; эта читает формат ${CASE_FORMAT}`,
    );
    report("CASE_NEWER", ["format"], message);
    return undefined;
  }
  for (const { line, column, at, lost } of cuts) {
    const message = phrase(
      `YAML ends the text at "${at}" and drops "${lost}"; put the text in quotes`,
      `YAML обрывает текст на «${at}» и теряет «${lost}»; возьмите текст в кавычки`,
    );
    report("CASE_CUT", { file: CASE_FILE, line, column }, message, at === "," ? "error" : "warning");
  }
  try {
    return withoutBlanks(document.toJS({ maxAliasCount: 1000 }));
  } catch (error) {
    report("CASE_YAML", [], badAlias(error));
    return undefined;
  }
}

/** Reads a case in each of its languages, and finds all that is wrong with its files. */
export function readCase(folder: CaseFolder): CaseReading {
  const findings: CaseFinding[] = [];
  const broken: Path[] = [];
  const yaml = parseCaseYaml(decodeText(folder.text(CASE_FILE) ?? new Uint8Array()));
  const report = reporter(findings, yaml, broken);
  readText(folder, CASE_FILE, report);
  const data = hasErrors(findings) ? undefined : dataOf(yaml, report);
  if (data === undefined) return { file: null, whole: false, editions: [], findings, report };

  const { file, broken: mended } = readShape(data, report);
  broken.push(...mended);
  if (!file) return { file, whole: false, editions: [], findings, report };
  checkReferences(file, folder, report);
  const editions = [...new Set(file.languages)].map((language) =>
    compileCase(file, language, proseOf(file, folder, language, report)),
  );
  for (const edition of editions) checkQuotes(file, edition, report);
  if (broken.length === 0) checkStrayExamples(folder, editions, report);
  return { file, whole: broken.length === 0, editions, findings, report };
}
