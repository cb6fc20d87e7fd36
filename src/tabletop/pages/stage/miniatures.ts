import { Container, Sprite, type Texture } from "pixi.js";
import type { Marker, Trap } from "../../campaign/campaign.ts";
import { between, distance, type Point, pointAlong } from "../../campaign/geometry.ts";
import type { Pieces, TokenFace } from "../../rules/board.ts";
import { type Faces, TOKEN_SHARE } from "./faces.ts";

const HIDDEN_ALPHA = 0.5;
/** In pixels of the screen: on smaller cells a label would bury its token. */
const LEAST_LABELLED_CELL = 22;

export interface Carried {
  id: string;
  at: Point;
}

interface PoseOptions {
  cell: number;
  /** The width of the screen's pixel in map units. */
  pixel: number;
  /** In pixels of the screen. */
  leastLabel: number;
  share: number;
  carried: Carried | null;
  acting: string | null | undefined;
}

interface Appearance {
  id: string;
  layer: Container;
  texture: Texture;
  label: string;
  /** In cells. */
  size: number;
  alpha: number;
  where(now: number): Point;
}

interface Miniature extends Appearance {
  body: Sprite;
  caption: Sprite;
  at: Point | null;
}

export function whereIs({ at, stretch }: TokenFace, now: number): Point {
  return stretch ? pointAlong(stretch.points, (now - stretch.since) * stretch.speed) : at;
}

/** Shifted by a quarter, so that neither the middle of a cell nor a crossing lies on a border. */
function squareOf([x, y]: Point, cell: number): number {
  return Math.floor(y / cell + 0.25) * 2 ** 20 + Math.floor(x / cell + 0.25);
}

/** Takes the squares under a label if all are free, so that neighbours' names do not run into each other. */
function claim(taken: Set<number>, [x, y]: Point, width: number, height: number): boolean {
  const square = height / 2;
  const [first, last] = [Math.round((x - width / 2) / square), Math.round((x + width / 2) / square)];
  const row = Math.round(y / height) * 2 ** 20;
  for (let column = first; column < last; column++) if (taken.has(row + column)) return false;
  for (let column = first; column < last; column++) taken.add(row + column);
  return true;
}

/** The sprites of traps, tokens and pins. */
export class Miniatures {
  readonly traps = new Container();
  readonly tokens = new Container();
  readonly captions = new Container();
  /** Drawn over the darkness: the GM may point at what is not revealed. */
  readonly pins = new Container();
  readonly #faces: Faces;
  readonly #halo: Sprite;
  #standing = new Map<string, Miniature>();

  constructor(faces: Faces) {
    this.#faces = faces;
    this.#halo = this.tokens.addChild(new Sprite({ texture: faces.halo(), anchor: 0.5, zIndex: -1 }));
  }

  set({ tokens, traps, markers }: Pieces): void {
    const faces = this.#faces;
    const fixed = ({ id, at, label }: Trap | Marker, layer: Container, texture: Texture): Appearance => {
      return { id, layer, texture, label, size: 0.8, alpha: 1, where: () => at };
    };
    const looks: Appearance[] = [
      ...traps.map((trap) => fixed(trap, this.traps, faces.trap(trap.state))),
      ...tokens.map((token) => ({
        id: token.id,
        layer: this.tokens,
        texture: faces.token(token),
        label: token.name,
        size: token.size / TOKEN_SHARE,
        alpha: token.hidden ? HIDDEN_ALPHA : 1,
        where: (now: number) => whereIs(token, now),
      })),
      ...markers.map((marker) => fixed(marker, this.pins, faces.pin(marker.shown))),
    ];
    const before = this.#standing;
    this.#standing = new Map(looks.map((look, order) => [look.id, this.#dress(look, order, before.get(look.id))]));
    for (const [id, { body, caption }] of before)
      if (!this.#standing.has(id)) for (const sprite of [body, caption]) sprite.destroy();
    const sprites = [...this.#standing.values()].flatMap(({ body, caption }) => [body, caption]);
    faces.keepOnly(new Set([this.#halo, ...sprites].map(({ texture }) => texture)));
  }

  /** Moves each a share of the way to where it belongs. Returns whether any has further to go. */
  pose(now: number, view: PoseOptions): boolean {
    const { cell, pixel, leastLabel, share, carried } = view;
    const labelHeight = Math.max(0.3 * cell, leastLabel * pixel);
    const taken = new Set<number>();
    const occupied = new Set([...this.#standing.values()].map(({ where }) => squareOf(where(now), cell)));
    let moving = false;
    for (const one of this.#standing.values()) {
      const { body, caption } = one;
      const isPin = one.layer === this.pins;
      const target = carried?.id === one.id ? carried.at : one.where(now);
      one.at = one.at && distance(one.at, target) > pixel / 2 ? between(one.at, target, share) : target;
      moving ||= distance(one.at, target) > 0;
      const size = Math.max(one.size * cell, isPin ? 2 * leastLabel * pixel : 0);
      body.position.set(...one.at);
      body.scale.set(size / body.texture.width);
      caption.scale.set(labelHeight / caption.texture.height);
      const wanted = one.label !== "" && (isPin || cell / pixel >= LEAST_LABELLED_CELL);
      const [x, y] = one.at;
      const places = !wanted ? [] : isPin ? [y] : [y + size * 0.4, y - size * 0.4 - labelHeight];
      // A name goes above its token rather than over the face of the one below.
      if (occupied.has(squareOf([x, y + Math.max(cell, size * 0.75)], cell))) places.reverse();
      const top = places.find((place) => claim(taken, [x, place], caption.width, labelHeight) || isPin);
      caption.visible = top !== undefined;
      caption.position.set(x, top ?? y);
    }
    this.#ring(view.acting ? this.#standing.get(view.acting)?.body : undefined);
    return moving;
  }

  #ring(body: Sprite | undefined): void {
    this.#halo.visible = body !== undefined;
    if (!body) return;
    this.#halo.position.copyFrom(body.position);
    this.#halo.setSize(2 * TOKEN_SHARE * body.width);
  }

  /** Stacked by the list and not by arrival, so that a reloaded window draws the same picture. */
  #dress(look: Appearance, zIndex: number, known: Miniature | undefined): Miniature {
    const isPin = look.layer === this.pins;
    const body = known?.body ?? look.layer.addChild(new Sprite({ anchor: { x: 0.5, y: isPin ? 0.95 : 0.5 } }));
    const caption =
      known?.caption ?? (isPin ? this.pins : this.captions).addChild(new Sprite({ anchor: { x: 0.5, y: 0 } }));
    Object.assign(body, { texture: look.texture, alpha: look.alpha, zIndex });
    Object.assign(caption, { texture: this.#faces.label(look.label), alpha: look.alpha, zIndex });
    return { ...look, body, caption, at: known?.at ?? null };
  }
}
