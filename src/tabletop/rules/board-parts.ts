import { type Parts, part } from "../../live/rules.ts";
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

/** The keys name the card, so that a card change arrives as one whole view and never as a patch on another map. */
export function mapParts({ media }: Show, cardState: CardState | null, to: keyof typeof TOLD): Parts<MapParts> {
  if (!cardState) {
    return {
      ground: part("no ground", {}, () => null),
      darkness: part("no darkness", {}, () => []),
      effects: part("no effects", {}, () => []),
    };
  }
  const { key, scene, layer } = cardState;
  const { lights, effects } = TOLD[to];
  return {
    ground: part(`ground ${key} ${to}`, { ...cardState, media }, (given) => ({
      ...groundOf(given.key, given.scene, given.media),
      lights: lights(given),
    })),
    darkness: part(`darkness ${key}`, { own: scene.strokes, made: layer.strokes }, ({ own, made }) =>
      own.concat(listOf(made)),
    ),
    effects: part(`effects ${key} ${to}`, { ...cardState }, effects),
  };
}

/** A card's state as a part's inputs. The time counts as one only while somebody walks. */
export function cardInputs(
  { asOf }: Show,
  cardState: CardState,
): CardState & { now: number } & Record<string, unknown> {
  return { ...cardState, now: anyoneWalks(cardState) ? asOf : 0 };
}
