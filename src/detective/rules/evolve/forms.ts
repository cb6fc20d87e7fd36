import type { StageNumber } from "../../case/case.ts";
import { answersOf, withChanges } from "../answers.ts";
import type { FormEvent } from "../events.ts";
import type { Answers, Game, Offer } from "../game.ts";

type Edited = Extract<FormEvent, { type: "edited" }>;
type HandedIn = Extract<FormEvent, { type: "handed-in" }>;

export function withEdit(game: Game, { team, stage, changes }: Edited, at: number): Game {
  const ofTeam = game.drafts[team];
  const draft = { answers: withChanges(ofTeam?.[stage]?.answers ?? {}, changes), at };
  return { ...game, drafts: { ...game.drafts, [team]: { ...ofTeam, [stage]: draft } } };
}

export function withHandIn(game: Game, { team, stage, handIn, endsOffer }: HandedIn): Game {
  const ended = endsOffer && game.offers.find((offer) => offer.team === team && offer.stage === stage);
  const offers = ended ? game.offers.filter((offer) => offer !== ended) : game.offers;
  return { ...game, offers, forms: { ...game.forms, [team]: { ...game.forms[team], [stage]: handIn } } };
}

export function applyFormEvent(game: Game, event: Exclude<FormEvent, Edited | HandedIn>, at: number): void {
  const { team } = event;
  const setDraft = (stage: StageNumber, answers: Answers): void => {
    game.drafts[team] = { ...game.drafts[team], [stage]: { answers, at } };
  };
  const takeOffer = (stage: StageNumber, is = (_: Offer): boolean => true): Answers | undefined => {
    const index = game.offers.findIndex((offer) => offer.team === team && offer.stage === stage && is(offer));
    return index < 0 ? undefined : game.offers.splice(index, 1)[0]?.answers;
  };
  switch (event.type) {
    case "unlocked": {
      const handIn = game.forms[team]?.[event.stage];
      if (handIn) setDraft(event.stage, (event.fromOffer && takeOffer(event.stage)) ?? answersOf(handIn));
      delete game.forms[team]?.[event.stage];
      if (game.timer) game.timer.own[team] = Math.max(event.until, game.timer.own[team] ?? 0);
      break;
    }
    case "late-offered":
      takeOffer(event.offer.stage, ({ device }) => device === event.offer.device);
      game.offers.push(event.offer);
      game.lastOffer = event.offer.id;
      break;
    case "late-settled":
      takeOffer(event.stage, ({ id }) => id === event.offer);
      break;
    case "hint-bought":
      game.marking.hints[team] = event.price;
      break;
    default:
      event satisfies never;
  }
}
