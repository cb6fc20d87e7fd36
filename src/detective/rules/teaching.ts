import type { HostRuling, Teaching } from "../../judge/judge.ts";
import type { Due } from "../../live/rules.ts";
import type { Rubric } from "../case/case.ts";
import { ownWordsFields, rubricFor } from "../case/fields.ts";
import { fieldOfKey } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Judgement, Marking } from "./game.ts";
import { isOver } from "./position.ts";
import { answersGiven, isUnmarked } from "./queue.ts";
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

export function judgedField(game: Game, rubric: Rubric): JudgedField {
  const examples = rubric.examplesFile === undefined ? undefined : game.assets[rubric.examplesFile];
  return {
    game: game.code,
    caseId: game.case.identity ?? game.case.id,
    rubric: rubricFor(game.case.language, rubric),
    examples: examples?.hash ?? null,
  };
}

function owedBy(game: Game): Owed {
  const { rulings, history, judgements, taught, unfiled } = game.marking;
  const owed: Owed = [];
  const given = answersGiven(game);
  const teaching = new Set(history.filter(({ teaches }) => teaches).map(({ key }) => key));
  for (const { id, rubric } of ownWordsFields(game.case)) {
    const about = judgedField(game, rubric);
    const own = given.filter(({ field }) => field === id);
    const ruled = new Map<string, HostRuling>();
    for (const { key, answer } of own) {
      if (rulings[key] && teaching.has(key)) ruled.set(key, { answer, correct: rulings[key].correct });
    }
    for (const [key, revision] of Object.entries(unfiled).filter(([key]) => fieldOfKey(key) === id)) {
      const job = { kind: "file", about, key, revision, ruling: ruled.get(key) ?? null } as const;
      owed.push({ key: `file ${revision}`, notBefore: 0, job });
    }
    const revision = taught[id] ?? 0;
    const waiting = own
      .filter(
        (item) => isUnmarked(item) && item.judgement?.kind === "verdict" && (item.judgement.taught ?? 0) < revision,
      )
      .map(({ key, answer }) => ({ key, answer }));
    if (waiting.length === 0 || isOver(game.position)) continue;
    const job: SecondOpinionJob = { kind: "reconsider", about, revision, rulings: [...ruled.values()], waiting };
    owed.push({ key: `reconsider ${revision} ${Object.keys(judgements).length} ${waiting.length}`, notBefore: 0, job });
  }
  return owed;
}

// Every commit asks what is owed, and few of them touch the marking.
const remembered = new WeakMap<Marking, { inputs: unknown[]; owed: Owed }>();

export function teachingJobs(game: Game): Owed {
  if (Object.keys(game.marking.taught).length === 0) return [];
  const inputs = [game.forms, game.teams, game.position];
  const known = remembered.get(game.marking);
  const owed = known?.inputs.every((input, at) => input === inputs[at]) ? known.owed : owedBy(game);
  remembered.set(game.marking, { inputs, owed });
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
