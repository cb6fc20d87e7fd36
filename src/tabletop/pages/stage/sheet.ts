import { Mesh, MeshGeometry, Shader, type TextureSource, type UniformGroup } from "pixi.js";
import { cornersOf, type Rect } from "../../campaign/geometry.ts";
import { VERTEX } from "./shaders/common.ts";

export type ShadedMesh = Mesh<MeshGeometry, Shader>;
export type Pen = CanvasRenderingContext2D;
export type Resources = Record<string, TextureSource | UniformGroup>;

/** A rectangle of the map, or some tiles of it, painted by a shader. */
export function sheet(area: Rect, fragment: string, resources: Resources, tiles = [area]): ShadedMesh {
  const corners = tiles.flatMap(cornersOf);
  const geometry = new MeshGeometry({
    positions: new Float32Array(corners.flat()),
    uvs: new Float32Array(corners.flatMap(([x, y]) => [(x - area.x) / area.width, (y - area.y) / area.height])),
    indices: new Uint32Array(tiles.flatMap((_, tile) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * tile + corner))),
  });
  const shader = Shader.from({ gl: { vertex: VERTEX, fragment, preferredFragmentPrecision: "highp" }, resources });
  return new Mesh({ geometry, shader });
}

export function discard(mesh: ShadedMesh): void {
  const { geometry, shader } = mesh;
  mesh.destroy();
  geometry.destroy();
  shader?.destroy();
}

/** Kept in main memory, so that it outlives a lost GL context. */
export function blankCanvas(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  return pen;
}
