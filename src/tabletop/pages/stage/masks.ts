import { CanvasSource } from "pixi.js";
import type { Stroke } from "../../campaign/campaign.ts";
import { clamp, type Point } from "../../campaign/geometry.ts";
import type { Ground } from "../../rules/board.ts";
import { DAB_SPILL } from "../../rules/effects.ts";
import type { Patch } from "../../rules/save.ts";
import { blankCanvas, type Pen } from "./sheet.ts";

interface Recipe<Item> {
  dotsPerCell: number;
  /** No mask is ever larger, whatever the map: every GPU takes 2048. */
  mostDots: number;
  background: string;
  draw(pen: Pen, item: Item): void;
}

interface Mask<Item> {
  source: CanvasSource;
  update(items: Item[]): void;
}

/** A list drawn into a texture. Only what was added is drawn, so a frame costs the same however long the list is. */
function maskOf<Item>(ground: Ground, { dotsPerCell, mostDots, background, draw }: Recipe<Item>): Mask<Item> {
  const longest = Math.max(ground.width, ground.height);
  const scale = clamp((longest / ground.grid.cell) * dotsPerCell, mostDots / 2, mostDots) / longest;
  const [width = 1, height = 1] = [ground.width, ground.height].map((side) => Math.max(1, Math.round(side * scale)));
  const pen = blankCanvas(width, height);
  pen.scale(width / ground.width, height / ground.height);
  const source = new CanvasSource({ resource: pen.canvas });
  let drawn: Item[] | undefined;
  const update = (items: Item[]): void => {
    if (items === drawn) return;
    const kept = drawn?.every((item, index) => item === items[index]) ? drawn.length : null;
    drawn = items;
    if (kept === items.length) return;
    if (kept === null) {
      Object.assign(pen, { globalCompositeOperation: "source-over", globalAlpha: 1, fillStyle: background });
      pen.fillRect(0, 0, ground.width, ground.height);
    }
    for (const item of items.slice(kept ?? 0)) draw(pen, item);
    source.update();
  };
  return { source, update };
}

function trace(pen: Pen, lines: Point[][]): void {
  pen.beginPath();
  for (const line of lines)
    for (const [index, [x, y]] of line.entries()) index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y);
}

/** White is revealed, so that a blank or missing texture covers the map. */
export function darknessMask(ground: Ground): Mask<Stroke> {
  return maskOf(ground, {
    dotsPerCell: 48,
    mostDots: 2048,
    background: ground.dark ? "#000" : "#fff",
    draw(pen, stroke) {
      const color = stroke.reveal ? "#fff" : "#000";
      Object.assign(pen, { fillStyle: color, strokeStyle: color, lineCap: "round", lineJoin: "round" });
      if (stroke.shape === "all") return pen.fillRect(0, 0, ground.width, ground.height);
      if (stroke.shape === "area") {
        trace(pen, stroke.rings);
        return pen.fill("evenodd");
      }
      // Browsers draw nothing for a line of no length, and a click is such a line.
      const [x = 0, y = 0] = stroke.points[0] ?? [];
      pen.beginPath();
      pen.arc(x, y, stroke.radius, 0, 2 * Math.PI);
      pen.fill();
      pen.lineWidth = 2 * stroke.radius;
      trace(pen, [stroke.points]);
      pen.stroke();
    },
  });
}

const DAB = 64;

function dab(color: string): HTMLCanvasElement {
  const pen = blankCanvas(DAB, DAB);
  const glow = pen.createRadialGradient(DAB / 2, DAB / 2, DAB * 0.16, DAB / 2, DAB / 2, DAB / 2);
  glow.addColorStop(0, color);
  glow.addColorStop(1, "#000");
  pen.fillStyle = glow;
  pen.fillRect(0, 0, DAB, DAB);
  return pen.canvas;
}

/** Three kinds of effect, one to each colour channel. */
export function effectsMask(ground: Ground, kinds: Patch["kind"][]): Mask<Patch> {
  const dabs = ["#f00", "#0f0", "#00f"].map(dab);
  return maskOf(ground, {
    dotsPerCell: 12,
    mostDots: 1024,
    background: "#000",
    draw(pen, { kind, radius, points }) {
      const [image, reach] = [dabs[kinds.indexOf(kind)], radius * DAB_SPILL];
      pen.globalCompositeOperation = "lighten";
      if (image) for (const [x, y] of points) pen.drawImage(image, x - reach, y - reach, 2 * reach, 2 * reach);
    },
  });
}

export function lightMask(ground: Ground): Mask<Ground["lights"][number]> {
  return maskOf(ground, {
    dotsPerCell: 24,
    mostDots: 1024,
    background: "#000",
    draw(pen, { at, range, color, power, outline }) {
      const glow = pen.createRadialGradient(...at, 0, ...at, range);
      for (const [stop, alpha] of ["ff", "99", "44", "14", "00"].entries()) glow.addColorStop(stop / 4, color + alpha);
      Object.assign(pen, { globalCompositeOperation: "screen", globalAlpha: Math.min(1, power), fillStyle: glow });
      trace(pen, [outline]);
      pen.fill();
    },
  });
}
