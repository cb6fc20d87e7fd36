import type { Point } from "../../geometry.ts";
import { CELL, type CellRect, COLUMNS, cellsOf, type Layout, ROWS } from "../layouts.ts";

/** Map pieces as SVG, in cells. */
let seed = 7;

export function random(least = 0, most = 1): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return least + (seed / 2_147_483_647) * (most - least);
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

export const hsl = (hue: number, saturation: number, light: number): string =>
  `hsl(${Math.round(hue)},${Math.round(saturation)}%,${Math.round(light)}%)`;
export const box = ([x, y, width, height]: CellRect, fill: string, more = ""): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;
export const disc = (x: number, y: number, radius: number, fill: string, more = ""): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`;
export const ink = (width = 0.03, color = "#17110c"): string => `stroke="${color}" stroke-width="${width}"`;
export const trail = (path: string, width: number, color: string, more = ""): string =>
  `<path d="${path}" fill="none" ${ink(width, color)} stroke-linecap="round" stroke-linejoin="round" ${more}/>`;
export const raised = (shapes: string, filter = "shadow"): string => `<g filter="url(#${filter})">${shapes}</g>`;
export const WHOLE: CellRect = [0, 0, COLUMNS, ROWS];

export function blob([x, y]: Point, radius: number, fill: string, corners = 9, more = ""): string {
  const turn = random(0, 7);
  const points = times(corners, (index) => {
    const [angle, reach] = [turn + (index / corners) * 2 * Math.PI, radius * random(0.78, 1.08)];
    return `${x + Math.cos(angle) * reach},${y + Math.sin(angle) * reach} `;
  });
  return `<polygon points="${points}" fill="${fill}" stroke-linejoin="round" ${more}/>`;
}

export function rock([x, y]: Point, radius: number, light = 38): string {
  const top = blob([x - radius * 0.15, y - radius * 0.18], radius * 0.65, hsl(215, 8, light + 9), 6);
  return blob([x, y], radius, hsl(218, 10, light + random(-4, 2)), 7, ink(0.025, "#14171c")) + top;
}

export function tree([x, y]: Point, radius: number): string {
  const hue = random(88, 150);
  return times(4, (tier) =>
    times(34 - tier * 5, () => {
      const [angle, reach] = [random(0, 7), Math.sqrt(random()) * radius * (0.9 - tier * 0.18)];
      const at: Point = [x + Math.cos(angle) * reach - tier * 0.07, y + Math.sin(angle) * reach - tier * 0.08];
      return blob(at, radius * (0.27 - tier * 0.045), hsl(hue - tier * 9, 38, 11 + tier * 6 + random(0, 4)), 11);
    }),
  );
}

export function meadow(): string {
  const anywhere = (): Point => [random(0, COLUMNS), random(0, ROWS)];
  const patches = times(90, () => blob(anywhere(), random(0.6, 2), hsl(random(70, 125), 32, random(17, 29))));
  const blades = times(5000, () =>
    trail(`M${anywhere()}l${random(-0.06, 0.06)} -0.12`, 0.018, hsl(random(65, 120), 36, random(16, 38))),
  );
  const flowers = times(160, () => disc(...anywhere(), 0.025, random() < 0.6 ? "#e4dfc0" : "#a58fd0"));
  return box(WHOLE, "#2f4427") + raised(patches, "soft") + blades + flowers;
}

export function dirtRoad(path: string, width: number): string {
  return raised(
    trail(path, width + 0.5, "#4a4529", 'opacity=".7"') +
      trail(path, width, "#705a3c") +
      trail(path, width * 0.3, "#7f6947"),
    "ragged",
  );
}

export function flagstones(rooms: CellRect[], hue: number, light: number): string {
  const stones = cellsOf(rooms).flatMap(([x, y]) => {
    const cut = random();
    const slabs: CellRect[] =
      cut < 0.4
        ? [[x, y, 1, 1]]
        : cut < 0.7
          ? [
              [x, y, 0.5, 1],
              [x + 0.5, y, 0.5, 1],
            ]
          : [
              [x, y, 1, 0.5],
              [x, y + 0.5, 0.5, 0.5],
              [x + 0.5, y + 0.5, 0.5, 0.5],
            ];
    const crack =
      random() < 0.25 ? trail(`M${x + random()} ${y}l${random(-0.2, 0.2)} .25 .12 .1 -.1 .25`, 0.015, "#1b1c20") : "";
    const laid = slabs.map(([left, top, width, height]) => {
      const tone = light + random(-5, 5);
      const face: CellRect = [left + 0.025, top + 0.025, width - 0.05, height - 0.05];
      return (
        box(face, hsl(hue + random(-20, 20), 8, tone), 'rx=".06"') +
        trail(`M${left + 0.05} ${top + height - 0.1}V${top + 0.05}h${width - 0.15}`, 0.02, hsl(hue, 8, tone + 8))
      );
    });
    return [...laid, crack];
  });
  return rooms.map((room) => box(room, "#1d1e22")).join("") + stones.join("");
}

export function planks([x, y, width, height]: CellRect, light = 30, board = 1 / 3): string {
  return times(Math.round(height / board), (row) => {
    let boards = "";
    for (let left = x; left < x + width; ) {
      const [length, top] = [Math.min(random(1.5, 4), x + width - left), y + row * board];
      boards += box([left, top, length, board], hsl(random(23, 31), 38, light + random(-4, 4)), ink(0.018, "#24170d"));
      boards += times(3, () =>
        trail(
          `M${left + random(0, length / 2)} ${top + random(0.04, board - 0.04)}h${length * random(0.2, 0.5)}`,
          0.008,
          "#2b1a0c",
          'opacity=".45"',
        ),
      );
      left += length;
    }
    return boards;
  });
}

export function barrel(x: number, y: number): string {
  return (
    disc(x, y, 0.36, "#3c3a3a", ink()) +
    disc(x, y, 0.29, "#87603a", ink(0.02)) +
    trail(`M${x - 0.1} ${y - 0.26}v.52m.2 0v-.52`, 0.015, "#3d2814")
  );
}

export function crate(x: number, y: number): string {
  return (
    box([x, y, 0.7, 0.7], "#8a6a40", ink()) + trail(`M${x + 0.08} ${y + 0.08}h.54v.54h-.54zl.54 .54`, 0.06, "#5c4224")
  );
}

export function flame(x: number, y: number, radius: number): string {
  return (
    blob([x, y], radius, "#d8481a", 12) +
    blob([x, y], radius * 0.68, "#ffa02e", 10) +
    disc(x, y, radius * 0.3, "#fff0b0")
  );
}

export function masonry({ walls, doors, lights }: Layout, light: number): string {
  const path = walls.map(([from, to]) => `M${from}L${to}`).join("");
  const blocks = walls.map(([[x1, y1], [x2, y2]]) => {
    const count = Math.round(2 * Math.hypot(x2 - x1, y2 - y1));
    return times(count, (index) => {
      const [x, y] = [x1 + ((x2 - x1) * (index + 0.5)) / count, y1 + ((y2 - y1) * (index + 0.5)) / count];
      const [width, height] = y1 === y2 ? [0.48, 0.28] : [0.28, 0.48];
      return box(
        [x - width / 2, y - height / 2, width, height],
        hsl(220, 7, light + random(-6, 6)),
        `rx=".05" ${ink(0.02, "#101114")}`,
      );
    });
  });
  const sills = doors.map(
    ([from, to]) => trail(`M${from}L${to}`, 0.2, "#1c130b") + trail(`M${from}L${to}`, 0.14, "#8a5a2c"),
  );
  const lamps = lights.map(([x, y]) => disc(x, y, 0.2, "#26221f", ink()) + flame(x, y, 0.14));
  return (
    raised(trail(path, 0.9, "#000", 'opacity=".6"'), "soft") +
    sills.join("") +
    trail(path, 0.33, "#15161a") +
    blocks.join("") +
    lamps.join("")
  );
}

/** Lays a grain and a vignette over a map. */
export function sheet(shapes: string): string {
  const area = `filterUnits="userSpaceOnUse" x="-1" y="-1" width="${COLUMNS + 2}" height="${ROWS + 2}" color-interpolation-filters="sRGB"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${COLUMNS * CELL}" height="${ROWS * CELL}" viewBox="${WHOLE.join(" ")}">
<filter id="shadow" ${area}><feDropShadow dx=".07" dy=".1" stdDeviation=".06" flood-opacity=".65"/></filter>
<filter id="tall" ${area}><feDropShadow dx=".3" dy=".4" stdDeviation=".22" flood-opacity=".7"/></filter>
<filter id="soft" ${area}><feGaussianBlur stdDeviation=".25"/></filter>
<filter id="ragged" ${area}><feTurbulence type="fractalNoise" baseFrequency="1.1" numOctaves="4"/><feDisplacementMap in="SourceGraphic" scale=".55" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation=".015"/></filter>
<filter id="grain" ${area}><feTurbulence type="fractalNoise" baseFrequency="1.6" numOctaves="5"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 .01 0 0 0 0 .03 .8 0 0 0 -.27"/></filter>
<radialGradient id="vignette" r=".75"><stop offset=".5" stop-opacity="0"/><stop offset="1" stop-color="#04060c" stop-opacity=".65"/></radialGradient>
${shapes}${box(WHOLE, "#000", 'filter="url(#grain)"')}${box(WHOLE, "url(#vignette)")}</svg>`;
}
