import { byId } from "../campaign/cards.ts";
import { centreOf, clamp, distance, isInside, type Point, type Rect, snap, wholeOf } from "../campaign/geometry.ts";
import { applyEdit } from "./edits.ts";
import type { Edit } from "./events.ts";
import { tokensOf } from "./pieces.ts";
import type { CardState } from "./show.ts";
import { obstacles, sightFrom } from "./sight.ts";

const MUSTER_CELLS = 6;
const BITE_CELLS = 0.12;

/** Newcomers take the free cells nearest the entry, and never stand behind a wall from it. */
export function muster(
  { campaign, scene, layer }: CardState,
  players: string[],
  camera: Rect | null,
): Record<string, Point> {
  const { cell } = scene.grid;
  const [x, y] = scene.entry ?? centreOf(camera ?? wholeOf(scene));
  const entry = snap([clamp(x, 0, scene.width - 1), clamp(y, 0, scene.height - 1)], scene.grid, 1);
  const inView = [sightFrom(entry, MUSTER_CELLS * cell, obstacles(scene, layer.doors))];
  const offsets = Array.from({ length: 2 * MUSTER_CELLS + 1 }, (_, index) => (index - MUSTER_CELLS) * cell);
  const cells = offsets
    .flatMap((dy) => offsets.map((dx) => snap([entry[0] + dx, entry[1] + dy], scene.grid, 1)))
    .filter((at) => at[0] > 0 && at[1] > 0 && at[0] < scene.width && at[1] < scene.height && isInside(at, inView))
    .sort((a, b) => distance(a, entry) - distance(b, entry));

  const standing = { ...layer.party.at };
  const isFree = (at: Point): boolean => Object.values(standing).every((other) => distance(at, other) > cell / 2);
  for (const id of players) if (byId(campaign.players, id)) standing[id] ??= cells.find(isFree) ?? entry;
  return standing;
}

/** What the players see once the edits are made: one of them if he has moved, or else all. */
export function whatPlayersSee(cardState: CardState, edits: Edit[], mover?: string): Edit[] {
  const { scene } = cardState;
  const layer = edits.reduce((current, edit) => applyEdit(current, scene, edit), cardState.layer);
  const walls = obstacles(scene, layer.doors);
  return tokensOf({ ...cardState, layer }, 0)
    .filter(({ kind, id, figure }) => kind === "player" && figure.sight > 0 && (mover ?? id) === id)
    .map(({ at, figure }) => sightFrom(at, figure.sight * scene.grid.cell, walls, BITE_CELLS * scene.grid.cell))
    .filter((ring) => ring.length >= 3)
    .map((ring) => ({ type: "stroke", stroke: { shape: "area", reveal: true, rings: [ring] } }));
}
