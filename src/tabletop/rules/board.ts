import type { Door, Marker, Scene, Stroke, Trap } from "../campaign/campaign.ts";
import { type Picture, pictureOf } from "../campaign/files.ts";
import {
  centreOf,
  fitted,
  type Point,
  type Rect,
  rectAround,
  type Segment,
  type Size,
  wholeOf,
} from "../campaign/geometry.ts";
import { coverage } from "./darkness.ts";
import type { Glow } from "./lights.ts";
import { lookAhead, type Stretch } from "./paths.ts";
import { markersOf, type Token, tokensOf, trapsOf } from "./pieces.ts";
import type { Patch } from "./save.ts";
import type { CardState } from "./show.ts";

export interface Ground extends Size {
  card: string;
  picture: Picture | null;
  grid: Scene["grid"];
  dark: boolean;
  lights: Glow[];
}

export interface TokenFace {
  id: string;
  name: string;
  picture: string | null;
  color: string;
  /** Its width in cells. */
  size: number;
  at: Point;
  stretch: Stretch | null;
  hidden?: boolean;
}

export interface Pieces<Face = TokenFace> {
  tokens: Face[];
  markers: Marker[];
  traps: Trap[];
}

export interface MasterToken extends TokenFace {
  kind: Token["kind"];
  hidden: boolean;
  /** Its width before the NPCs' scale, which decides how it snaps. */
  cells: number;
  route: Point[] | null;
}

/** What the stage draws, in the editor, on the panel and on the TV. */
export interface Board<Face = TokenFace> {
  ground: Ground;
  darkness: Stroke[];
  effects: Patch[];
  pieces: Pieces<Face>;
}

export interface Plan {
  walls: Segment[];
  doors: Door[];
}

export function groundOf(card: string, scene: Scene, files: Record<string, { type: string }>): Omit<Ground, "lights"> {
  const { width, height, grid, dark, picture: id } = scene;
  // A missing file is still asked for, so that the stage can say that it is missing.
  const picture = id === null ? null : (pictureOf(id, files) ?? { id, video: false });
  return { card, width, height, grid, dark, picture };
}

function faceOf({ id, name, figure, at, kind }: Token, npcScale: number, stretch: Stretch | null): TokenFace {
  const size = figure.size * (kind === "npc" || kind === "summoned" ? npcScale : 1);
  return { id, name, picture: figure.picture, color: figure.color, size, at, stretch };
}

export function masterPieces(cardState: CardState, now: number): Pieces<MasterToken> {
  const tokens = tokensOf(cardState, now).map((token) => ({
    ...faceOf(token, cardState.npcScale, token.going && lookAhead(token.going, now, () => false).stretch),
    kind: token.kind,
    hidden: token.hidden,
    cells: token.figure.size,
    route: token.route?.points ?? null,
  }));
  return { tokens, markers: markersOf(cardState), traps: trapsOf(cardState) };
}

export function playerPieces(cardState: CardState, now: number): Pieces {
  const isCovered = coverage(cardState);
  return {
    tokens: tokensOf(cardState, now)
      .filter(({ hidden, at }) => !hidden && !isCovered(at))
      .map((token) => faceOf(token, cardState.npcScale, token.going && lookAhead(token.going, now, isCovered).stretch)),
    markers: markersOf(cardState).filter(({ shown }) => shown),
    traps: trapsOf(cardState).filter(({ state, at }) => state !== "hidden" && !isCovered(at)),
  };
}

/** The share of a TV's width that the initiative takes, on the right. */
const TURNS_SHARE = 0.2;

interface Aim {
  camera: Rect | null;
  inch: number | null;
  /** Whether the TV lists the initiative. */
  turns: boolean;
}

/**
 * The part of the map that a TV of this size shows. With no camera that is all of it, clear of the initiative.
 * Once calibrated, the camera only says where to centre.
 */
export function framing(ground: Ground, tv: Size, { camera, inch, turns }: Aim): Rect {
  const wanted = camera ?? wholeOf(ground);
  if (inch !== null) {
    const unit = ground.grid.cell / inch;
    return rectAround(centreOf(wanted), tv.width * unit, tv.height * unit);
  }
  return fitted(turns && !camera ? { ...wanted, width: wanted.width / (1 - TURNS_SHARE) } : wanted, tv);
}
