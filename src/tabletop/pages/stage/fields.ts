import { Container } from "pixi.js";
import { clamp, type Rect, wholeOf } from "../../campaign/geometry.ts";
import type { Ground } from "../../rules/board.ts";
import { DAB_SPILL } from "../../rules/effects.ts";
import type { Patch } from "../../rules/save.ts";
import { FIELD_LOOKS, FIELD_SPILL } from "./shaders/fields.ts";
import { discard, type Resources, type ShadedMesh, sheet } from "./sheet.ts";

const TILES = 32;

/** The tiles of the map that the patches reach. */
function tilesUnder(patches: Patch[], { width, height, grid }: Ground): Rect[] {
  const tile = (along: number, side: number): number => clamp(Math.floor((along / side) * TILES), 0, TILES - 1);
  const reached = new Set<number>();
  for (const { points, radius } of patches) {
    const reach = radius * DAB_SPILL + FIELD_SPILL * grid.cell;
    for (const [x, y] of points) {
      for (let row = tile(y - reach, height); row <= tile(y + reach, height); row++) {
        for (let column = tile(x - reach, width); column <= tile(x + reach, width); column++)
          reached.add(row * TILES + column);
      }
    }
  }
  const size = { width: width / TILES, height: height / TILES };
  return [...reached].map((index) => ({
    x: (index % TILES) * size.width,
    y: Math.floor(index / TILES) * size.height,
    ...size,
  }));
}

/** Field effects. Each has a shader of its own that runs only near its patches, so a clear map costs nothing. */
export class FieldEffects {
  readonly low = new Container();
  readonly high = new Container();
  #sheets: ShadedMesh[] = [];

  lay(effects: Patch[], ground: Ground, resources: Resources): void {
    this.clear();
    for (const { kind, rises, shader } of FIELD_LOOKS) {
      const patches = effects.filter((patch) => patch.kind === kind);
      const tiles = tilesUnder(patches, ground);
      if (tiles.length === 0) continue;
      this.#sheets.push((rises ? this.high : this.low).addChild(sheet(wholeOf(ground), shader, resources, tiles)));
    }
  }

  clear(): void {
    for (const mesh of this.#sheets) discard(mesh);
    this.#sheets = [];
  }
}
