import type { Point } from "../../geometry.ts";
import { CAVE_EDGE, COLUMNS, CRYPT, CRYPT_ROOMS, cellsOf, INN, ROWS } from "../layouts.ts";
import {
  barrel,
  blob,
  box,
  crate,
  dirtRoad,
  disc,
  flagstones,
  flame,
  hsl,
  ink,
  masonry,
  meadow,
  planks,
  raised,
  random,
  rock,
  sheet,
  times,
  trail,
  tree,
  WHOLE,
} from "./brushes.ts";

const anywhere = (): Point => [random(0, COLUMNS), random(0, ROWS)];

function around([x, y]: Point, reach: number, angle: number): Point {
  return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
}

function woods(count: number, grows: (at: Point) => boolean): string {
  return raised(
    Array.from({ length: count }, anywhere)
      .filter(grows)
      .map((at) => tree(at, random(1, 1.7)))
      .join(""),
    "tall",
  );
}

function table(at: Point): string {
  const turn = random(0, 2);
  const stools = times(4, (index) => disc(...around(at, 1.05, turn + index * 1.57), 0.24, "#6d4826", ink()));
  const dishes = times(3, (index) => {
    const plate = around(at, 0.42, turn + index * 2.1);
    return (
      disc(...plate, 0.15, "#d9d0b8", ink(0.012)) +
      blob(plate, 0.08, "#a0522d") +
      disc(...around(at, 0.5, turn + index * 2.1 + 0.7), 0.06, "#e0b04a", ink(0.025, "#777"))
    );
  });
  return (
    stools + disc(...at, 0.75, "#8d6236", ink()) + disc(...at, 0.66, "none", ink(0.012)) + dishes + flame(...at, 0.07)
  );
}

function inn(): string {
  const rug =
    box([5.7, 5, 2.2, 3], "#6e2229", ink()) +
    box([5.9, 5.2, 1.8, 2.6], "none", ink(0.06, "#c79a4b")) +
    trail("M6.8 5.6l.6 .9-.6 .9-.6-.9z", 0.06, "#c79a4b");
  const hearth =
    box([4.1, 5.4, 1.1, 2.2], "#55565c", `rx=".15" ${ink()}`) +
    box([4.35, 5.75, 0.85, 1.5], "#17110e") +
    flame(4.8, 6.5, 0.4);
  const bar =
    planks([9, 3.6, 5, 0.75], 42, 0.25) +
    times(9, (index) => disc(9.3 + index * 0.52, random(3.8, 4.15), 0.08, hsl(random(20, 170), 45, 38), ink(0.015))) +
    times(5, (index) => disc(9.5 + index, 4.8, 0.23, "#6d4826", ink()));
  const bed =
    box([18.4, 7.4, 1.3, 2.2], "#4d321b", ink()) +
    box([18.5, 8, 1.1, 1.5], "#35566b") +
    box([18.65, 7.52, 0.8, 0.38], "#e2dcc8", 'rx=".12"');
  const kitchen =
    planks([16.2, 5.6, 2.6, 1], 44) +
    times(3, (index) => `<ellipse cx="${16.8 + index * 0.7}" cy="6.1" rx=".1" ry=".3" fill="#aebcc2" ${ink(0.015)}/>`) +
    disc(19.2, 3.5, 0.55, "#4a4a50", ink());
  const stores =
    times(3, (index) => barrel(12.5 + index * 0.8, 2.65)) +
    barrel(15.7, 2.7) +
    crate(16.3, 2.3) +
    crate(15.4, 7.3) +
    barrel(12, 11.7) +
    crate(12.6, 11.3);
  const tables: Point[] = [
    [6.5, 3.6],
    [9.9, 7],
    [13, 8.9],
    [6.6, 9.4],
  ];
  return sheet(
    meadow() +
      dirtRoad("M-1 13.2Q8 12.2 13 13T25 12.6M9.5 11v1.6", 1.3) +
      woods(130, ([x, y]) => y < 10.8 && (x < 2.3 || x > 21.7 || y < 0.3)) +
      planks([4, 2, 16, 9]) +
      flagstones([[15, 2, 5, 5]], 35, 36) +
      rug +
      raised(hearth + bar + bed + kitchen + stores + tables.map(table).join("")) +
      masonry(INN, 44),
  );
}

function ford(): string {
  const river = "M15-1C12 3 16 5 14 8S13 12 15 15";
  const water = raised(
    trail(river, 3.7, "#5c5238") +
      trail(river, 3, "#3b6a6a") +
      trail(river, 2.2, "#27525f") +
      trail(river, 1.1, "#1d4254"),
    "ragged",
  );
  const ripples = times(5, (index) =>
    trail(
      river,
      0.025,
      "#a9d3d6",
      `opacity=".4" stroke-dasharray="${random(0.3, 0.7)} ${random(0.6, 1.4)}" transform="translate(${index * 0.45 - 0.9})"`,
    ),
  );
  const bridge = `<g transform="translate(16.7 6) rotate(90)">${planks([0, 0, 2, 4.6], 38, 0.3)}</g>${trail("M12 6h4.8M12 8h4.8", 0.16, "#4a3018")}`;
  const stones =
    times(30, () => rock(anywhere(), random(0.1, 0.38))) +
    times(6, (index) => rock(around([20, 10], 1.4, index * 1.05), 0.36, 46));
  return sheet(
    meadow() +
      dirtRoad("M-1 9C4 10 7 6.5 12 7H17C20 7 21 4.5 25 4.5", 1.6) +
      water +
      ripples +
      raised(stones + bridge) +
      woods(
        190,
        ([x, y]) => Math.abs(x - 14.2) > 2.6 && (y < 2.6 - (x > 17 ? 1 : 0) || y > 12.2 || (x < 3 && y < 5.5)),
      ),
  );
}

function camp(): string {
  const tent = (x: number, y: number, turn: number): string =>
    `<g transform="translate(${x} ${y}) rotate(${turn})">${trail("M-1.4-1.5l2.8 3M1.4-1.5l-2.8 3", 0.02, "#cbbd98")}${box([-1, -1.2, 1, 2.4], "#bfa97c", ink())}${box([0, -1.2, 1, 2.4], "#87744f", ink())}</g>`;
  const fire = times(10, (index) => rock(around([12, 7], 0.65, index * 0.63), 0.18)) + flame(12, 7, 0.42);
  const logs = trail("M10.2 8.2l1.3 1M13.9 7.9l-.9 1.3", 0.4, "#5a3d20");
  return sheet(
    meadow() +
      dirtRoad("M12 7.3Q11 12 13 15", 0.9) +
      dirtRoad("M11.5 7h1", 4) +
      raised(tent(8.4, 5.4, -60) + tent(15.2, 4.8, 50) + fire + logs + crate(15.5, 7.6) + barrel(16.2, 8.7)) +
      woods(260, ([x, y]) => Math.hypot((x - 12) / 9.5, (y - 7) / 6.4) > 1),
  );
}

function bedrock(): string {
  return (
    box(WHOLE, "#121317") +
    times(700, () => blob(anywhere(), random(0.2, 0.6), hsl(225, 10, random(7, 13)), 6, ink(0.02, "#0a0b0d")))
  );
}

function crypt(): string {
  const floor = cellsOf(CRYPT_ROOMS);
  const onFloor = (): Point => {
    const [x = 0, y = 0] = floor[Math.floor(random(0, floor.length))] ?? [];
    return [x + random(0.2, 0.8), y + random(0.2, 0.8)];
  };
  const tomb = (x: number, y: number): string =>
    box([x, y, 0.8, 1.4], "#74767c", `rx=".08" ${ink()}`) +
    box([x + 0.1, y + 0.1, 0.6, 1.2], "#8a8c90", 'rx=".06"') +
    trail(`M${x + 0.4} ${y + 0.3}v.8m-.18-.55h.36`, 0.05, "#55575c");
  const pillars = times(6, (index) => {
    const at: Point = [10 + (index % 3) * 2, index < 3 ? 5.2 : 7.8];
    return disc(...at, 0.36, "#5d6068", ink()) + disc(...at, 0.24, "#7d8087");
  });
  const stairs = times(5, (index) => box([1.1 + index * 0.28, 5.5, 0.28, 2], hsl(220, 6, 56 - index * 5), ink(0.02)));
  const well =
    disc(20.5, 6.5, 2, "none", ink(0.04, "#5fb7ae")) +
    disc(20.5, 6.5, 1.8, "none", `${ink(0.14, "#5fb7ae")} stroke-dasharray=".05 .1 .2 .08" opacity=".7"`) +
    disc(20.5, 6.5, 1.25, "#6b6e75", ink()) +
    times(6, (index) => disc(20.5 + index * 0.04, 6.5, 1 - index * 0.15, hsl(190, 30, 24 - index * 4)));
  const moss = raised(
    times(34, () => blob(onFloor(), random(0.15, 0.45), "#3d5a35", 9, 'opacity=".4"')),
    "ragged",
  );
  const litter =
    times(45, () => rock(onFloor(), random(0.04, 0.11))) +
    times(22, () => trail(`M${onFloor()}l${random(-0.2, 0.2)} ${random(-0.2, 0.2)}`, 0.04, "#d5cdb4"));
  return sheet(
    bedrock() +
      flagstones(CRYPT_ROOMS, 215, 37) +
      moss +
      stairs +
      raised(
        litter +
          pillars +
          well +
          times(3, (index) => tomb(8.4 + index * 1.2, 11.3)) +
          tomb(13.5, 11.3) +
          tomb(14.7, 11.3) +
          barrel(9.6, 1.6) +
          crate(10.1, 1.25),
      ) +
      masonry(CRYPT, 30),
  );
}

function cave(): string {
  const pool = raised(
    ["#3e5b5c", "#22606a", "#174b5c", "#10384b"]
      .map(
        (fill, index) => `<ellipse cx="15" cy="7" rx="${5 - index * 0.55}" ry="${3.8 - index * 0.45}" fill="${fill}"/>`,
      )
      .join(""),
    "ragged",
  );
  const bell =
    blob([15.5, 7], 1.9, "#555c60", 14, ink()) +
    times(7, (index) =>
      disc(
        15.5 - index * 0.035,
        7 - index * 0.04,
        1.25 - index * 0.14,
        hsl(40 + (index % 2) * 8, 48, 26 + index * 5),
        ink(0.015, "#2f5c4e"),
      ),
    ) +
    trail("M15.05 6.75h.5", 0.13, "#4a3a18") +
    trail("M16.6 7.5l-.4-.25-.1-.2-.3-.05", 0.035, "#161008");
  const crystals = CAVE_EDGE.filter((_, index) => index % 9 === 4).map(([x, y]) => {
    const at: Point = [x + (12 - x) * 0.1, y + (7 - y) * 0.1];
    return times(
      7,
      () =>
        `<path d="M0 0l.1-.35L0-.6l-.1.25z" fill="${hsl(random(170, 200), 70, random(50, 78))}" transform="translate(${at}) rotate(${random(0, 360)})"/>`,
    );
  });
  const steps = times(4, (index) => rock([10.5 + index * 0.9, 7 + (index % 2) * 0.35], 0.36, 42));
  return sheet(
    `${bedrock()}<clipPath id="cave"><polygon points="${CAVE_EDGE.join(" ")}"/></clipPath><g clip-path="url(#cave)">${box(WHOLE, "#3d4148")}${times(900, () => blob(anywhere(), random(0.1, 0.6), hsl(215, 9, random(23, 31)), 6, ink(0.01, "#2c2f35")))}${pool}${raised(trail(`M${CAVE_EDGE.join("L")}`, 1.6, "#000", 'opacity=".7"'), "soft")}</g>${raised(bell + steps + crystals.join("") + CAVE_EDGE.map((at) => rock(at, random(0.35, 0.6), 20)).join(""))}`,
  );
}

export const MAPS = { inn, ford, camp, crypt, cave };
