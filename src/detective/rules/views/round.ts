import { type Part, part } from "../../../live/rules.ts";
import { type Field, type Person, STAGES, type StageNumber } from "../../case/case.ts";
import { parseTime } from "../../case/time.ts";
import { BEATS_PER_QUESTION, questionsOf, roundAt } from "../answer-round.ts";
import { spell, truthOf } from "../answers.ts";
import type { Answer, Game } from "../game.ts";
import { markOf } from "../marks.ts";
import { stagesScored } from "../position.ts";
import type { Scoring } from "../scores.ts";

export interface RightAnswer {
  text: string;
  /** Only where the case marks its clue as safe to show. */
  reason: string | null;
}

export interface Bar {
  /** Null for all that teams put in their own words, which the room never sees unless the host picks it. */
  text: string | null;
  teams: number;
  /** Whether this is the right answer, or a time close enough to it. False for all until it is shown. */
  correct: boolean;
}

export interface Tally extends Pick<Field, "id" | "topic" | "label" | "kind"> {
  /** A sealed or voided field has no bars and no answer. */
  state: "open" | "sealed" | "void";
  /** Every option in the form's order, or every time that was given. */
  bars: Bar[];
  /** With the number of teams that scored. Null on the question's first beat. */
  answer: (RightAnswer & { teams: number }) | null;
}

export interface RoundView {
  /** Counted from 1. */
  number: number;
  of: number;
  solved: boolean;
  suspect: Pick<Person, "name" | "role" | "portrait"> | null;
  teams: number;
  tallies: Tally[];
}

function rightAnswerOf(field: Field): RightAnswer {
  return { text: truthOf(field), reason: field.safe ? field.clue.text : null };
}

function barOf(field: Field, key: string, answer: Answer): string | null {
  if (field.kind === "time") return "text" in answer && parseTime(answer.text) !== null ? spell(field, answer) : null;
  // An option that was typed out has the option's key.
  const options = field.kind === "choice" ? field.options : [];
  return options.find(({ id }) => key === `${field.id}|=${id}`)?.text ?? null;
}

function tallyOf(
  { teams, forms, marking }: Omit<Scoring, "case" | "settings">,
  stage: StageNumber,
  field: Field,
  solved: boolean,
): Tally {
  const { id, topic, label, kind } = field;
  const state = field.sealed ? "sealed" : marking.voided.includes(id) ? "void" : "open";
  if (state !== "open") return { id, topic, label, kind, state, bars: [], answer: null };
  const right = rightAnswerOf(field);
  const bars = new Map<string | null, Bar>();
  for (const { text } of field.kind === "choice" ? field.options : [])
    bars.set(text, { text, teams: 0, correct: solved && text === right.text });
  const entries = teams.flatMap((team) => forms[team.id]?.[stage]?.entries[id] ?? []);
  for (const { key, answer, byRule } of entries) {
    const text = barOf(field, key, answer);
    const bar = bars.get(text) ?? { text, teams: 0, correct: solved && byRule === true };
    bars.set(text, { ...bar, teams: bar.teams + 1 });
  }
  const scored = entries.filter((entry) => markOf(marking, id, entry).state === "right").length;
  return {
    id,
    topic,
    label,
    kind,
    state,
    bars: [...bars.values()],
    answer: solved ? { ...right, teams: scored } : null,
  };
}

export function roundPart(game: Game): Part<RoundView | null> {
  const { position, beat } = game;
  if (beat === 0 || position.at !== "STAGE") return part("round", {}, () => null);
  const inputs = { played: game.case, teams: game.teams, ...game.published, position, beat };
  return part("round", inputs, ({ played, position, beat, ...scoring }) => {
    const questions = roundAt(played, position);
    const number = Math.ceil(beat / BEATS_PER_QUESTION);
    const solved = beat % BEATS_PER_QUESTION === 0;
    const fields = questions[number - 1] ?? [];
    const suspect = played.suspects.find(({ id }) => id === fields[0]?.suspect);
    return {
      number,
      of: questions.length,
      solved,
      suspect: suspect ? { name: suspect.name, role: suspect.role, portrait: suspect.portrait } : null,
      teams: scoring.teams.length,
      tallies: fields.map((field) => tallyOf(scoring, position.stage, field, solved)),
    };
  });
}

/** By field: the right answers that the room has been shown, or that the host has passed over. */
export function rightAnswersPart(game: Game): Part<Record<string, RightAnswer>> {
  const { case: played, position, beat } = game;
  const inputs = {
    played,
    voided: game.published.marking.voided,
    scored: stagesScored(position),
    solved: roundAt(played, position).length > 0 ? Math.floor(beat / BEATS_PER_QUESTION) : undefined,
  };
  return part("rightAnswers", inputs, ({ played, voided, scored, solved }) => {
    const fields = STAGES.filter((stage) => stage <= scored).flatMap((stage) =>
      questionsOf(played, stage)
        .slice(0, stage === scored ? solved : undefined)
        .flat(),
    );
    const open = fields.filter(({ id, sealed }) => !sealed && !voided.includes(id));
    return Object.fromEntries(open.map((field) => [field.id, rightAnswerOf(field)]));
  });
}
