import type { Language } from "../../text/language.ts";
import { byStage, type Case, type CaseDocument, type Line, type Person, STAGES } from "./case.ts";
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
  const say = (text: Text): string => inLanguage(text, language);
  const person = (who: CaseFile["victim"]): Person => ({
    name: say(who.name),
    role: say(who.role),
    about: say(who.about),
    portrait: say(who.portrait),
  });
  const fields = fieldsOf(file, language, prose.examplesFile);
  const written = { 1: file.quiz, 2: file.map, 3: file.bet, 4: file.reconstruction };
  const documents = documentsInOrder(file);
  const { hint, hintPrice, surePoints, surePenalty } = file.bet;
  return {
    id: file.id,
    language,
    title: say(file.title),
    tagline: say(file.tagline),
    difficulty: file.difficulty,
    cover: say(file.cover),
    victim: person(file.victim),
    suspects: file.suspects.map((suspect) => ({ id: positionId("s", file.suspects, suspect.id), ...person(suspect) })),
    window: { from: parseTime(file.map.window.from) ?? 0, to: parseTime(file.map.window.to) ?? 0 },
    stages: byStage((stage) => ({
      title: say(written[stage].title),
      task: say(written[stage].task),
      minutes: written[stage].minutes,
      script: say(written[stage].script),
      boardScript: say(written[stage].boardScript),
      briefing: prose.story(`brief-${stage}`),
      fields: fields[stage],
    })),
    documents: documents.map(
      (document): CaseDocument => ({
        name: document.id,
        id: positionId("d", documents, document.id),
        stage: STAGES.find((stage) => stage === document.stage) ?? 4,
        kind: document.kind,
        title: say(document.title),
        text: prose.document(document.id),
        image: document.image ? { file: say(document.image.file), alt: say(document.image.alt) } : null,
        fallback: document.fallback,
      }),
    ),
    bet: { hint: say(hint), hintPrice, surePoints, surePenalty },
    canon: {
      who: positionId("s", file.suspects, file.canon.who),
      motive: say(file.canon.motive),
      how: say(file.canon.how),
    },
    decoy: positionId("s", file.suspects, file.decoy),
    hook: { fact: say(file.hook.fact), source: say(file.hook.source) },
    chain: file.chain.map((link) => ({
      text: say(link.text),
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
