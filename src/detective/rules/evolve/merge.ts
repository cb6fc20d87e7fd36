import { STAGES, type StageNumber } from "../../case/case.ts";
import { answersOf, withBlanksFrom } from "../answers.ts";
import type { Game, Merged, Team } from "../game.ts";

function mergeStageOfVersion1(game: Game, from: string, into: string, stage: StageNumber, at: number): void {
  const [ours, theirs] = [game.forms[into]?.[stage], game.forms[from]?.[stage]];
  const draft = game.drafts[into]?.[stage]?.answers ?? {};
  const hasOwn = Object.keys(ours ? ours.entries : draft).length > 0;
  if (theirs && (ours || !hasOwn)) {
    const whole = ours && hasOwn ? { ...ours, entries: { ...theirs.entries, ...ours.entries } } : theirs;
    game.forms[into] = { ...game.forms[into], [stage]: whole };
  }
  const other = theirs ? answersOf(theirs) : game.drafts[from]?.[stage]?.answers;
  if (other) game.drafts[into] = { ...game.drafts[into], [stage]: { at, answers: withBlanksFrom(other, draft) } };
}

/** A merge of version 1 recorded no outcome, so the scores of stored games rest on this staying as it is. */
function mergeOfVersion1(game: Game, from: Team, into: Team, at: number): void {
  into.members.push(...from.members);
  for (const stage of STAGES) mergeStageOfVersion1(game, from.id, into.id, stage, at);
  const { hints } = game.marking;
  const hint = hints[into.id] ?? hints[from.id];
  if (hint !== undefined) hints[into.id] = hint;
}

function applyOutcome(game: Game, into: Team, outcome: Merged, at: number): void {
  const { members, forms, drafts, offers, hint, deadline } = outcome;
  into.members = members;
  game.forms[into.id] = forms;
  game.drafts[into.id] = Object.fromEntries(Object.entries(drafts).map(([stage, answers]) => [stage, { answers, at }]));
  game.offers = [...game.offers.filter(({ team }) => team !== into.id), ...offers];
  game.lastOffer += offers.length;
  if (hint !== null) game.marking.hints[into.id] = hint;
  if (game.timer && deadline !== null) game.timer.own[into.id] = deadline;
}

export function applyMerge(game: Game, from: Team, into: Team, outcome: Merged | null, at: number): void {
  if (outcome) applyOutcome(game, into, outcome, at);
  else mergeOfVersion1(game, from, into, at);
  into.barred.push(...from.barred);
  into.captains.push(...from.captains);
  for (const { id } of from.members) game.teamOfDevice[id] = into.id;
  const { corrections, disputes } = game.marking;
  for (const made of [...corrections, ...disputes]) if (made.team === from.id) made.team = into.id;
}
