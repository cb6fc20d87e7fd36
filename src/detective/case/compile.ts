import type { Language } from "../../text/language.ts";
import {
  byStage,
  type Case,
  type CaseDocument,
  type Eliminations,
  type Line,
  type Person,
  STAGE,
  STAGE_KIND,
  STAGES,
} from "./case.ts";
import { documentsInOrder, type FindExamples, fieldsOf, inLanguage, positionId } from "./fields.ts";
import type { CaseFile, Text } from "./format.ts";
import { parseTime } from "./time.ts";

/** The parts of a case that lie outside `case.yaml`. */
export interface Prose {
  document(id: string): string;
  story(name: string): Line[];
  examplesFile: FindExamples;
}

export function compileCase(file: CaseFile, language: Language, prose: Prose): Case {
  const word = (text: Text): string => inLanguage(text, language);
  const person = (who: CaseFile["victim"]): Person => ({
    name: word(who.name),
    role: word(who.role),
    about: word(who.about),
    portrait: word(who.portrait),
  });
  const fields = fieldsOf(file, language, prose.examplesFile);
  const documents = documentsInOrder(file);
  const { hint, hintPrice, surePoints, surePenalty } = file.bet;
  return {
    id: file.id,
    language,
    title: word(file.title),
    tagline: word(file.tagline),
    difficulty: file.difficulty,
    ...(file.mood && { mood: file.mood }),
    cover: word(file.cover),
    victim: person(file.victim),
    suspects: file.suspects.map((suspect) => ({ id: positionId("s", file.suspects, suspect.id), ...person(suspect) })),
    window: { from: parseTime(file.map.window.from) ?? 0, to: parseTime(file.map.window.to) ?? 0 },
    stages: byStage((stage) => {
      const { title, task, minutes, script, boardScript } = file[STAGE_KIND[stage]];
      const words = { title: word(title), task: word(task), script: word(script), boardScript: word(boardScript) };
      return { ...words, minutes, briefing: prose.story(`brief-${stage}`), fields: fields[stage] };
    }),
    documents: documents.map(
      (document): CaseDocument => ({
        name: document.id,
        id: positionId("d", documents, document.id),
        stage: STAGES.find((stage) => stage === document.stage) ?? STAGE.reconstruction,
        kind: document.kind,
        title: word(document.title),
        text: prose.document(document.id),
        image: document.image ? { file: word(document.image.file), alt: word(document.image.alt) } : null,
        fallback: document.fallback,
        quotes: [...new Set(document.constraints.map(({ quote }) => word(quote)))],
      }),
    ),
    bet: { hint: word(hint), hintPrice, surePoints, surePenalty },
    canon: {
      who: positionId("s", file.suspects, file.canon.who),
      motive: word(file.canon.motive),
      how: word(file.canon.how),
    },
    ...(file.canon.portrait && { unmasked: word(file.canon.portrait) }),
    decoy: positionId("s", file.suspects, file.decoy),
    hook: { fact: word(file.hook.fact), source: word(file.hook.source) },
    chain: file.chain.map((link) => ({
      text: word(link.text),
      documents: link.documents.map((id) => positionId("d", documents, id)),
    })),
    interlude: prose.story("interlude"),
    reveal: {
      truth: prose.story("truth"),
      clues: prose.story("clues"),
      decoy: prose.story("decoy"),
      hook: prose.story("hook"),
    },
  };
}

export function withEliminations(editions: Case[], found: Eliminations): Case[] {
  return editions.map((edition) => {
    const eliminations = found[edition.language];
    return eliminations ? { ...edition, eliminations } : edition;
  });
}
