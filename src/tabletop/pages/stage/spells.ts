import { Container, type TextureSource, UniformGroup } from "pixi.js";
import { rectAround } from "../../campaign/geometry.ts";
import type { Cast } from "../../rules/events.ts";
import { SPELL_LOOKS, SPELL_REACH } from "./shaders/spells.ts";
import { discard, type ShadedMesh, sheet } from "./sheet.ts";

/** With reduced motion a spell holds this one moment of itself, and fades in and out. */
const STILL_AGE = 0.35;

/** Action effects, each played once. */
export class Spells {
  readonly layer = new Container();
  readonly #noise: TextureSource;
  readonly #playing = new Map<ShadedMesh, (now: number, still: boolean) => boolean>();

  constructor(noise: TextureSource) {
    this.#noise = noise;
  }

  cast({ kind, at, radius }: Cast): void {
    const { ms, shader } = SPELL_LOOKS[kind];
    const settings = new UniformGroup({
      uAge: { type: "f32", value: 0 },
      uStrength: { type: "f32", value: 1 },
      uSeed: { type: "f32", value: ((at[0] * 7 + at[1] * 13) % 97) / 97 },
    });
    const side = 2 * SPELL_REACH * radius;
    const mesh = this.layer.addChild(sheet(rectAround(at, side, side), shader, { uNoise: this.#noise, settings }));
    let since: number | undefined;
    this.#playing.set(mesh, (now, still) => {
      since ??= now;
      const age = (now - since) / ms;
      settings.uniforms.uAge = still ? STILL_AGE : age;
      settings.uniforms.uStrength = still ? Math.sin(age * Math.PI) : 1;
      return age < 1;
    });
  }

  /** Returns whether any still plays. */
  pose(now: number, still: boolean): boolean {
    for (const [mesh, pose] of this.#playing) if (!pose(now, still)) this.#end(mesh);
    return this.#playing.size > 0;
  }

  clear(): void {
    for (const mesh of this.#playing.keys()) this.#end(mesh);
  }

  #end(mesh: ShadedMesh): void {
    this.#playing.delete(mesh);
    discard(mesh);
  }
}
