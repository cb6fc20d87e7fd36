import { type Part, type Presence, part, type Selector, type Selectors } from "../../live/rules.ts";
import type { Stroke } from "../campaign/campaign.ts";
import { type Ground, groundOf } from "./board.ts";
import { anyoneWalks } from "./due.ts";
import { effectsSeen } from "./effects.ts";
import { lightsOf, lightsSeen } from "./lights.ts";
import { listOf } from "./pile.ts";
import type { Patch } from "./save.ts";
import type { CardState, Show } from "./show.ts";

export interface MapParts {
  ground: Ground | null;
  darkness: Stroke[];
  effects: Patch[];
}

/** The GM is told of every light and effect, and the players of those that reach into what is revealed. */
const TOLD = {
  master: {
    lights: ({ scene, layer }: CardState) => lightsOf(scene, layer.doors),
    effects: ({ layer }: CardState) => listOf(layer.effects),
  },
  players: { lights: lightsSeen, effects: effectsSeen },
};

/** The card that an audience is shown, if any. */
export type CardShown = (show: Show) => CardState | null;

/** A part of the card that is shown, or `empty` while there is none. */
export function ofCard<Value>(
  shown: CardShown,
  empty: Value,
  select: (cardState: CardState, show: Show, presence: Presence) => Part<Value>,
): Selector<Show, Value> {
  return (show, presence) => {
    const cardState = shown(show);
    return cardState ? select(cardState, show, presence) : part("no card", {}, () => empty);
  };
}

/** The keys name the card, so that a card change arrives as one whole view and never as a patch on another map. */
export function mapParts(shown: CardShown, to: keyof typeof TOLD): Selectors<Show, MapParts> {
  const { lights, effects } = TOLD[to];
  return {
    ground: ofCard(shown, null, (cardState, { media }) =>
      part(`ground ${cardState.key}`, { ...cardState, media }, (given) => ({
        ...groundOf(given.key, given.scene, given.media),
        lights: lights(given),
      })),
    ),
    darkness: ofCard(shown, [], ({ key, scene, layer }) =>
      part(`darkness ${key}`, { own: scene.strokes, made: layer.strokes }, ({ own, made }) => own.concat(listOf(made))),
    ),
    effects: ofCard(shown, [], (cardState) => part(`effects ${cardState.key}`, { ...cardState }, effects)),
  };
}

/** A card's state as a part's inputs. The time counts as one only while somebody walks. */
export function cardInputs(
  { asOf }: Show,
  cardState: CardState,
): CardState & { now: number } & Record<string, unknown> {
  return { ...cardState, now: anyoneWalks(cardState) ? asOf : 0 };
}
