import type { Language } from "../../../text/language.ts";
import { type KeyIn, translator } from "../../../text/translator.ts";
import { blankFigure, blankScene } from "../blank.ts";
import type { Campaign, Figure, Marker, Placed, Scene, Trap } from "../campaign.ts";
import { type Point, tidy } from "../geometry.ts";
import { CAVE, CELL, COLUMNS, CRYPT, INN, type Layout, ROWS } from "./layouts.ts";

type Card = Campaign["cards"][number];
type Key = KeyIn<"drownedBell">;
type Say = (key: Key) => string;
type File = (name: string) => string;

const scaled = ([x, y]: Point): Point => tidy([x * CELL, y * CELL]);
const cell = (column: number, row: number): Point => scaled([column + 0.5, row + 0.5]);
const trap = (id: string, at: Point, label: string): Trap => ({ id, at, label, state: "hidden" });
const marker = (id: string, at: Point, label: string, shown = false): Marker => ({ id, at, label, shown });

function token(id: string, figure: string, at: Point, more: Partial<Placed> = {}): Placed {
  return { id, figure, label: "", at, hidden: false, path: null, ...more };
}

function built({ walls, doors, lights }: Layout, color = "#ffa84d"): Pick<Scene, "walls" | "doors" | "lights"> {
  return {
    walls: walls.map(([from, to]) => [scaled(from), scaled(to)]),
    doors: doors.map(([from, to], index) => ({ id: `door-${index}`, from: scaled(from), to: scaled(to), open: false })),
    lights: lights.map((at, index) => ({ id: `light-${index}`, at: scaled(at), range: 5 * CELL, color, power: 0.8 })),
  };
}

function scenes(say: Say, file: File): Scene[] {
  const map = (id: "inn" | "ford" | "crypt" | "cave" | "camp", music: string, more: Partial<Scene>): Scene => {
    const blank = blankScene(id, say(id), { width: COLUMNS * CELL, height: ROWS * CELL });
    const grid = { ...blank.grid, cell: CELL, visible: true, unit: say("feet") };
    return {
      ...blank,
      grid,
      notes: say(`${id}.notes`),
      picture: file(`${id}.webp`),
      music: file(`${music}.mp3`),
      ...more,
    };
  };
  const script = [say("cutscene.1"), "image tower.webp", say("cutscene.2"), say("cutscene.3")].join("\n");
  return [
    {
      ...blankScene("lake", say("lake"), { width: 1280, height: 720 }),
      picture: file("lake.webm"),
      music: file("depths.mp3"),
      cutscene: { script, files: [file("tower.webp")] },
      notes: say("lake.notes"),
    },
    map("inn", "hearth", {
      ...built(INN),
      entry: cell(9, 9),
      tokens: [
        token("martha-at-bar", "innkeeper", cell(10, 2)),
        token("strongbox", "chest", cell(16, 10), { hidden: true }),
      ],
      markers: [marker("hatch", cell(18, 4), say("hatch"))],
    }),
    map("ford", "hearth", {
      entry: cell(2, 8),
      tokens: [
        token("leader", "wolf", cell(18, 6), {
          label: say("leader"),
          path: { points: [cell(21, 4), cell(22, 8), cell(18, 9)], speed: 1, loop: true },
        }),
        token("lurker", "wolf", cell(9, 3), { hidden: true, path: { points: [cell(8, 6)], speed: 3, loop: false } }),
      ],
      traps: [trap("plank", cell(14, 6), say("plank"))],
      markers: [marker("stones", scaled([20, 10]), say("stones"), true)],
    }),
    map("crypt", "depths", {
      ...built(CRYPT),
      dark: true,
      strokes: [
        {
          shape: "area",
          reveal: true,
          rings: [[scaled([0.8, 3.8]), scaled([5.1, 3.8]), scaled([5.1, 9.2]), scaled([0.8, 9.2])]],
        },
      ],
      entry: cell(3, 6),
      tokens: [
        token("sentry", "skeleton", cell(9, 6), { path: { points: [cell(14, 6)], speed: 0.7, loop: true } }),
        token("sleeper", "skeleton", cell(12, 12), { hidden: true }),
        token("hoard", "chest", cell(12, 1)),
      ],
      traps: [trap("darts", cell(6, 6), say("darts")), trap("pit", cell(17, 6), say("pit"))],
      markers: [marker("well", cell(20, 6), say("well"))],
    }),
    map("cave", "depths", {
      ...built(CAVE, "#5fe0d8"),
      dark: true,
      strokes: [{ shape: "brush", reveal: true, radius: 3.5 * CELL, points: [cell(4, 7), cell(7, 7)] }],
      entry: cell(5, 7),
      tokens: [token("the-ringer", "ringer", scaled([18, 7]))],
    }),
    map("camp", "hearth", {
      ...built({ walls: [], doors: [], lights: [[12, 7]] }),
      entry: cell(11, 9),
    }),
  ];
}

/** `file` gives the id under which a file of the demo's folder is stored. */
export function drownedBell(language: Language, file: File): Campaign {
  const say: Say = (key) => translator("drownedBell")(key, {}, language);
  const figure = (id: Key, color: string, more: Partial<Figure> = {}): Figure => ({
    ...blankFigure(id, say(id), color),
    picture: file(`${id}.webp`),
    sight: 7,
    ...more,
  });
  const card = (scene: string, at: Point, title = "", id = `at-${scene}`): Card => ({ id, scene, title, at });
  const choice = (from: string, to: string, label: string): Campaign["choices"][number] => ({
    id: `${from}-${to}`,
    from: `at-${from}`,
    to: `at-${to}`,
    label,
  });
  return {
    name: say("name"),
    start: "at-lake",
    scenes: scenes(say, file),
    cards: [
      card("lake", [0, 0]),
      card("inn", [380, 0]),
      card("ford", [760, 0]),
      card("crypt", [760, 320]),
      card("cave", [380, 320]),
      card("inn", [0, 320], say("home"), "at-home"),
    ],
    choices: [
      choice("lake", "inn", say("lake-inn")),
      choice("inn", "ford", say("inn-ford")),
      choice("inn", "crypt", say("inn-crypt")),
      choice("ford", "crypt", say("ford-crypt")),
      choice("crypt", "cave", say("crypt-cave")),
      choice("crypt", "inn", say("crypt-inn")),
      choice("cave", "home", say("cave-home")),
    ],
    npcs: [
      figure("innkeeper", "#e2b25a", { notes: say("innkeeper.notes") }),
      figure("wolf", "#d9604f"),
      figure("skeleton", "#d9604f"),
      figure("ringer", "#5fe0d8", { size: 2 }),
    ],
    players: [
      figure("knight", "#93bdf5"),
      figure("ranger", "#79d3a0"),
      figure("wizard", "#b79cf2"),
      figure("dwarf", "#f0a65a", { sight: 12 }),
    ],
    tokens: [figure("chest", "#aaa9b0")],
    materials: [
      { id: "letter", name: say("letter"), picture: null, text: say("letter.text") },
      { id: "sketch", name: say("sketch"), picture: file("sketch.webp"), text: "" },
    ],
  };
}
