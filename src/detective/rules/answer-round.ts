import { type Case, type Field, STAGE, type StageNumber } from "../case/case.ts";
import type { CommandOf } from "./commands.ts";
import type { Game } from "./game.ts";
import type { Position } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

/** Each question takes two beats: how the room answered, and then the right answer. Beat 0 is before the round. */
export const BEATS_PER_QUESTION = 2;

/** A question of the quiz is one field, and one of the map is all that is asked about a suspect. */
export function questionsOf(played: Case, stage: StageNumber): Field[][] {
  if (stage > STAGE.map) return [];
  const { fields } = played.stages[stage];
  const questions =
    stage === STAGE.quiz
      ? fields.map((field) => [field])
      : played.suspects.map(({ id }) => fields.filter(({ suspect }) => suspect === id));
  return questions.filter((question) => question.some(({ sealed }) => !sealed));
}

/** The questions of the round that may be played now. It lies between publishing a stage and showing the board. */
export function roundAt(played: Case, position: Position): Field[][] {
  return position.at === "STAGE" && position.step === "scored" ? questionsOf(played, position.stage) : [];
}

/** It names the beat to show, so a double click cannot skip one. */
export function stepRound(game: Game, { stage, beat }: CommandOf<"step-round">): Decision {
  const { position } = game;
  const beats = roundAt(game.case, position).length * BEATS_PER_QUESTION;
  if (beats === 0 || beat > beats || !("stage" in position) || position.stage !== stage) return refuse("out-of-turn");
  return beat === game.beat ? [] : [{ type: "round-stepped", beat }];
}
