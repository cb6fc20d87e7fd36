import { Texture, type TextureSource, UniformGroup } from "pixi.js";
import { wholeOf } from "../../campaign/geometry.ts";
import type { Board, Ground } from "../../rules/board.ts";
import { FieldEffects } from "./fields.ts";
import { darknessMask, effectsMask, lightMask } from "./masks.ts";
import { DARKNESS } from "./shaders/darkness.ts";
import { GROUND } from "./shaders/ground.ts";
import { discard, type Resources, type ShadedMesh, sheet } from "./sheet.ts";

/** Two boards with the same key can share one scenery. */
export function sceneryKey({ card, width, height, dark, grid }: Ground): string {
  return [card, width, height, dark, grid.cell, ...grid.origin, grid.visible].join();
}

/** One card's ground, effects and darkness. Its masks are drawn before it is first shown, and die with it. */
export class CardScenery {
  readonly ground: ShadedMesh;
  readonly fields = new FieldEffects();
  readonly darkness: ShadedMesh;
  readonly #cell: number;
  readonly #masks;
  readonly #settings;
  readonly #resources: Resources;
  #laid: Pick<Board, "ground" | "effects">;

  constructor(ground: Ground, noise: TextureSource, isTv: boolean) {
    const { width, height, grid } = ground;
    this.#cell = grid.cell;
    this.#masks = {
      uRevealed: darknessMask(ground),
      uLow: effectsMask(ground, ["fire", "water", "ice"]),
      uHigh: effectsMask(ground, ["fog", "rain", "gloom"]),
      uLights: lightMask(ground),
    };
    this.#settings = new UniformGroup({
      uTime: { type: "f32", value: 0 },
      uPixel: { type: "f32", value: 0 },
      uBare: { type: "f32", value: 0 },
      uLit: { type: "f32", value: 0 },
      uTv: { type: "f32", value: Number(isTv) },
      uGrid: { type: "f32", value: Number(grid.visible) },
      uCells: { type: "vec2<f32>", value: [width / grid.cell, height / grid.cell] },
      uGridOrigin: { type: "vec2<f32>", value: grid.origin.map((along) => along / grid.cell) },
    });
    const sources = Object.fromEntries(Object.entries(this.#masks).map(([name, { source }]) => [name, source]));
    const resources = { ...sources, uNoise: noise, uPicture: Texture.EMPTY.source, settings: this.#settings };
    this.#resources = resources;
    this.#laid = { ground, effects: [] };
    this.ground = sheet(wholeOf(ground), GROUND, resources);
    this.darkness = sheet({ x: -width, y: -height, width: 3 * width, height: 3 * height }, DARKNESS, resources);
  }

  update({ ground, darkness, effects }: Board): void {
    const { uRevealed, uLow, uHigh, uLights } = this.#masks;
    uRevealed.update(darkness);
    uLow.update(effects);
    uHigh.update(effects);
    uLights.update(ground.lights);
    if (effects !== this.#laid.effects) this.fields.lay(effects, ground, this.#resources);
    this.#laid = { ground, effects };
    this.#settings.uniforms.uLit = Number(ground.lights.length > 0);
    this.darkness.visible = ground.dark || darkness.length > 0;
  }

  /** Black while a picture loads, and bare stone where there is none. */
  showPicture(picture: TextureSource | "loading" | "none"): void {
    this.#resources.uPicture = typeof picture === "string" ? Texture.EMPTY.source : picture;
    if (this.ground.shader) this.ground.shader.resources.uPicture = this.#resources.uPicture;
    this.fields.lay(this.#laid.effects, this.#laid.ground, this.#resources);
    this.#settings.uniforms.uBare = Number(picture === "none");
  }

  /** `pixel` is the width of the screen's pixel in map units. */
  pose(seconds: number, pixel: number): void {
    Object.assign(this.#settings.uniforms, { uTime: seconds, uPixel: pixel / this.#cell });
  }

  destroy(): void {
    this.fields.clear();
    for (const mesh of [this.ground, this.darkness]) discard(mesh);
    for (const { source } of Object.values(this.#masks)) source.destroy();
  }
}
