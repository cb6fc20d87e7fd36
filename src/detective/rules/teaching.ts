import type { HostRuling, Teaching } from "../../judge/judge.ts";
import { memo } from "../../live/memo.ts";
import type { Due } from "../../live/rules.ts";
import type { Rubric } from "../case/case.ts";
import { ownWordsFields, rubricFor } from "../case/fields.ts";
import { fieldOfKey } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Judgement, Marking } from "./game.ts";
import { isOver } from "./position.ts";
import { answersTo, isUnmarked, queueOf } from "./queue.ts";
import type { Decision } from "./refusals.ts";

/** A field as the judge is asked about it, and where to find what it has been taught. */
export interface JudgedField {
  game: string;
  caseId: string;
  rubric: Teaching;
  /** The hash of the stored file of examples. */
  examples: string | null;
}

/** Keeps a ruling with the case for later nights. With no `ruling`, it was undone. */
export interface FilingJob {
  kind: "file";
  about: JudgedField;
  key: string;
  revision: number;
  ruling: HostRuling | null;
}

/** Asks the judge again about what still waits, in the light of tonight's rulings. */
export interface SecondOpinionJob {
  kind: "reconsider";
  about: JudgedField;
  revision: number;
  rulings: HostRuling[];
  waiting: { key: string; answer: string }[];
}

type Owed = Due<never, FilingJob | SecondOpinionJob>["jobs"];

export const fieldsForJudge = memo(ownWordsFields);

const aboutField = memo((rubric: Rubric, code: string, played: Game["case"], assets: Game["assets"]): JudgedField => {
  const examples = rubric.examplesFile === undefined ? undefined : assets[rubric.examplesFile];
  return {
    game: code,
    caseId: played.identity ?? played.id,
    rubric: rubricFor(played.language, rubric),
    examples: examples?.hash ?? null,
  };
});

export function judgedField(game: Game, rubric: Rubric): JudgedField {
  return aboutField(rubric, game.code, game.case, game.assets);
}

/** Tonight's rulings that teach the judge about a field, by answer key. */
function lessonsOf(game: Game, field: string): Map<string, HostRuling> {
  const { rulings, history } = game.marking;
  const teaching = new Set(history.filter(({ teaches }) => teaches).map(({ key }) => key));
  const lessons = new Map<string, HostRuling>();
  for (const { key, answer } of answersTo(game, field)) {
    if (rulings[key] && teaching.has(key)) lessons.set(key, { answer, correct: rulings[key].correct });
  }
  return lessons;
}

export function teachingJobs(game: Game): Owed {
  const { judgements, taught, unfiled } = game.marking;
  const owed: Owed = [];
  for (const { id, rubric } of fieldsForJudge(game.case)) {
    const revision = taught[id];
    if (revision === undefined) continue;
    const toFile = Object.entries(unfiled).filter(([key]) => fieldOfKey(key) === id);
    const waiting = queueOf(game)
      .filter((item) => item.field === id && isUnmarked(item))
      .filter(({ judgement }) => judgement?.kind === "verdict" && (judgement.taught ?? 0) < revision)
      .map(({ key, answer }) => ({ key, answer }));
    if (toFile.length + waiting.length === 0) continue;
    const about = judgedField(game, rubric);
    const lessons = lessonsOf(game, id);
    for (const [key, revision] of toFile) {
      const job = { kind: "file", about, key, revision, ruling: lessons.get(key) ?? null } as const;
      owed.push({ key: `file ${revision}`, notBefore: 0, job });
    }
    if (waiting.length === 0 || isOver(game.position)) continue;
    const job: SecondOpinionJob = { kind: "reconsider", about, revision, rulings: [...lessons.values()], waiting };
    owed.push({ key: `reconsider ${revision} ${Object.keys(judgements).length} ${waiting.length}`, notBefore: 0, job });
  }
  return owed;
}

/** A second opinion changes the suggestion and the order of the queue, and never a mark. */
export function recordSecondOpinion(
  { judgements }: Marking,
  { revision, outcomes }: CommandOf<"reconsidered">,
): Decision {
  const changed: Record<string, Judgement> = {};
  for (const [key, outcome] of outcomes) {
    const old = judgements[key];
    if (old?.kind !== "verdict" || old.stands || (old.taught ?? 0) >= revision) continue;
    changed[key] = { ...old, ...(outcome.ok && outcome.verdict), taught: revision };
  }
  return Object.keys(changed).length === 0 ? [] : [{ type: "reconsidered", judgements: changed }];
}
