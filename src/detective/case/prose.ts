import { phrase } from "../../narrative/script/phrase.ts";
import { transcribe } from "../../narrative/transcript.ts";
import { decodeText } from "../../text/decode.ts";
import type { Language } from "../../text/language.ts";
import type { Line } from "./case.ts";
import type { Prose } from "./compile.ts";
import { findExamples } from "./examples.ts";
import { inLanguage } from "./fields.ts";
import type { Report } from "./findings.ts";
import type { CaseFolder } from "./folder.ts";
import type { CaseFile } from "./format.ts";
import { documentPath, examplesPath, storyPath } from "./layout.ts";
import { mediaProblem } from "./references.ts";

export function readText(folder: CaseFolder, file: string, report: Report): string {
  const bytes = folder.text(file);
  const text = bytes ? decodeText(bytes).normalize("NFC").trimEnd() : "";
  if (text !== "") return text;
  const absent = folder.get(file)
    ? phrase("the file is larger than 1 MB", "файл больше 1 МБ")
    : phrase("the file is missing", "файла нет");
  report("CASE_FILE", { file, line: 1 }, bytes ? phrase("the file is empty", "файл пуст") : absent);
  return "";
}

/** Reads a case's documents and stories in one language, and reports what is wrong with them. */
export function proseOf(file: CaseFile, folder: CaseFolder, language: Language, report: Report): Prose {
  const speakers = [...file.suspects, ...file.cast];

  function story(name: string): Line[] {
    const path = storyPath(name, language);
    const source = readText(folder, path, report);
    const { lines, errors } = transcribe(source);
    const russian = errors.length > 0 ? transcribe(source, "ru").errors : [];
    for (const [index, { line, message }] of errors.entries()) {
      report("CASE_STORY", { file: path, line }, phrase(message, russian[index]?.message ?? message));
    }
    if (source && lines.length + errors.length === 0) {
      report("CASE_STORY", { file: path, line: 1 }, phrase("the story has no lines", "в сцене нет реплик"));
    }
    const seen = new Set<string>();
    return lines.map(({ speaker, text, voice, image, line }) => {
      const who = speakers.find(({ id }) => id === speaker.toLowerCase());
      if (speaker && !who) {
        const message = phrase(
          `"${speaker}" is neither a suspect nor in the cast`,
          `«${speaker}» нет ни среди подозреваемых, ни среди других голосов`,
        );
        report("CASE_STORY", { file: path, line }, message);
      }
      for (const kind of ["audio", "image"] as const) {
        const media = kind === "audio" ? voice : image;
        if (!media || seen.has(kind + media)) continue;
        seen.add(kind + media);
        const problem = mediaProblem(folder, media, kind);
        if (problem) report("CASE_MEDIA", { file: path, line }, problem);
      }
      return {
        speaker: who ? inLanguage(who.name, language) : "",
        text,
        portrait: who?.portrait ? inLanguage(who.portrait, language) : null,
        voice,
        image,
      };
    });
  }

  return {
    document: (id) => readText(folder, documentPath(id, language), report).trim(),
    story,
    examplesFile: (field, facts) => findExamples(folder, examplesPath(field, language), facts, report),
  };
}
