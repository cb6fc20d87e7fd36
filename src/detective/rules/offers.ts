import type { StageNumber } from "../case/case.ts";
import { answersOf, isEmpty, newAnswers, only, standing, withBlanksFrom, withChanges, withOwnSure } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Answers, Game, Offer, Team } from "./game.ts";
import { checkAnswers, enteredByHost } from "./hand-in.ts";
import { hasRevealBegun, liveStage } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

export type Written = CommandOf<"edit" | "hand-in">;

type Forms = Pick<Game, "forms" | "position">;

export function isFormOpen({ forms, position }: Forms, team: string, stage: StageNumber): boolean {
  return liveStage(position) === stage && !forms[team]?.[stage];
}

/** The offers whose form is in, with only the answers that would change it. */
export function offersForHost(game: Forms & Pick<Game, "case" | "offers">): Offer[] {
  return game.offers.flatMap((offer) => {
    const { team, stage } = offer;
    const handIn = game.forms[team]?.[stage];
    const answers = newAnswers(game.case, stage, handIn ? answersOf(handIn) : {}, offer.answers);
    return isFormOpen(game, team, stage) || isEmpty(answers) ? [] : [{ ...offer, answers }];
  });
}

/** What cannot enter the form is not thrown away. */
export function offer(game: Game, team: Team, written: Written, device: string, now: number): Decision {
  const { stage, madeAt } = written;
  const refusal = checkAnswers(game, stage, written.type === "edit" ? written.changes : written.answers);
  if (refusal) return refusal;
  if (hasRevealBegun(game.position)) return refuse("stage-not-open");
  const known = standing(game, team.id, stage);
  const earlier = game.offers.find((made) => made.team === team.id && made.stage === stage && made.device === device);
  const whole =
    written.type === "edit"
      ? withChanges(withBlanksFrom(known, earlier?.answers ?? {}), written.changes)
      : withBlanksFrom(earlier?.answers ?? {}, written.answers);
  const answers = newAnswers(game.case, stage, known, whole);
  if (JSON.stringify(answers) === JSON.stringify(earlier?.answers ?? {})) return [];
  const made = { id: game.lastOffer + 1, team: team.id, stage, device, answers };
  return [{ type: "late-offered", team: team.id, offer: { ...made, madeAt: Math.min(madeAt, now), receivedAt: now } }];
}

function settled({ id, team, stage }: Offer, accepted: boolean): GameEvent {
  return { type: "late-settled", team, stage, offer: id, accepted };
}

function intoDraft({ team, stage }: Offer, answers: Answers): GameEvent {
  return { type: "edited", team, stage, changes: withOwnSure(answers) };
}

function findOffer(
  game: Game,
  team: Team,
  { stage, offer: id }: CommandOf<"settle-late" | "settle-offer">,
): Offer | undefined {
  const offers = id === undefined ? [...offersForHost(game), ...game.offers] : game.offers;
  return offers.find((made) => made.team === team.id && made.stage === stage && made.id === (id ?? made.id));
}

export function settleLate(game: Game, team: Team, command: CommandOf<"settle-late">, now: number): Decision {
  const { stage, accept } = command;
  const found = findOffer(game, team, command);
  if (!found) return refuse("not-owed");
  if (!accept) return [settled(found, false)];
  if (isFormOpen(game, team.id, stage)) return [settled(found, true), intoDraft(found, found.answers)];
  const whole = withBlanksFrom(standing(game, team.id, stage), found.answers);
  return [settled(found, true), ...enteredByHost(game, team, stage, whole, now)];
}

/** The captain takes some of an offer into the draft, and lets the rest go. */
export function takeOffer(game: Game, team: Team, command: CommandOf<"settle-offer">): Decision {
  const found = findOffer(game, team, command);
  if (!found) return refuse("not-owed");
  const taken = only(found.answers, command.take);
  return isEmpty(taken) ? [settled(found, false)] : [settled(found, true), intoDraft(found, taken)];
}
