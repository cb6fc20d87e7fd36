import type { Language } from "../../../text/language.ts";
import { blankFigure, blankScene } from "../blank.ts";
import type { Campaign, Figure, Marker, Placed, Scene, Trap } from "../campaign.ts";
import { type Point, segmentsOf, tidy } from "../geometry.ts";
import { CAVE_EDGE, CELL, COLUMNS, CRYPT, INN, type Layout, ROWS } from "./layouts.ts";

type Say = (ru: string, en: string) => string;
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
  const map = (id: string, name: string, music: string, more: Partial<Scene>): Scene => {
    const blank = blankScene(id, name, { width: COLUMNS * CELL, height: ROWS * CELL });
    const grid = { ...blank.grid, cell: CELL, visible: true, unit: say("фт", "ft") };
    return { ...blank, grid, picture: file(`${id}.webp`), music: file(`${music}.mp3`), ...more };
  };
  const script = [
    say(
      "~ Сто лет назад озеро за одну ночь поднялось и забрало монастырь.",
      "~ A hundred years ago the lake rose in one night and took the abbey.",
    ),
    "image tower.webp",
    say(
      "~ Над водой осталась одна колокольня. Вчера в ней зазвонили.",
      "~ Only the bell tower still stands above the water. Last night it rang.",
    ),
    say(
      "Марфа: С каждым ударом вода подходит на шаг. Заставьте его замолчать.",
      "Martha: With every stroke the water comes a step closer. Make it stop.",
    ),
  ].join("\n");
  return [
    {
      ...blankScene("lake", say("Тихое озеро", "Stillwater"), { width: 1280, height: 720 }),
      picture: file("lake.webm"),
      music: file("depths.mp3"),
      cutscene: { script, files: [file("tower.webp")] },
      notes: say(
        "Откройте презентацию и перенесите её на телевизор. Запустите катсцену, затем выберите переход.",
        "Open the presentation and move it to the TV. Play the cutscene, then pick a choice.",
      ),
    },
    map("inn", say("Корчма «Три карася»", "The Three Carp"), "hearth", {
      ...built(INN),
      entry: cell(9, 9),
      tokens: [
        token("martha-at-bar", "innkeeper", cell(10, 2)),
        token("strongbox", "chest", cell(16, 10), { hidden: true }),
      ],
      markers: [marker("hatch", cell(18, 4), say("Люк в погреб", "Cellar hatch"))],
      notes: say(
        "Марфа обещает 200 золотых и отдаёт письмо звонаря и карту. Покажите их и её аватар на вкладке «Показать». Выведите игроков на карту на вкладке «Токены».",
        "Martha offers 200 gold, and hands over the ringer's letter and a sketch. Show them and her avatar from the Show tab. Put the players on the map from the Tokens tab.",
      ),
    }),
    map("ford", say("Волчий мост", "Wolf Bridge"), "hearth", {
      entry: cell(2, 8),
      tokens: [
        token("leader", "wolf", cell(18, 6), {
          label: say("Вожак", "Pack leader"),
          path: { points: [cell(21, 4), cell(22, 8), cell(18, 9)], speed: 1, loop: true },
        }),
        token("lurker", "wolf", cell(9, 3), { hidden: true, path: { points: [cell(8, 6)], speed: 3, loop: false } }),
      ],
      traps: [trap("plank", cell(14, 6), say("Гнилая доска", "Rotten plank"))],
      markers: [marker("stones", scaled([20, 10]), say("Круг камней", "Stone circle"), true)],
      notes: say(
        "Пустите вожака по пути. Второй волк ждёт в засаде. Нарисуйте дождь и туман, вызовите ещё волков и начните бой.",
        "Send the pack leader along his path. A second wolf lies in wait. Paint rain and fog, summon more wolves, and start a fight.",
      ),
    }),
    map("crypt", say("Монастырский склеп", "The abbey crypt"), "depths", {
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
      traps: [trap("darts", cell(6, 6), say("Дротики", "Darts")), trap("pit", cell(17, 6), say("Яма", "Pit"))],
      markers: [marker("well", cell(20, 6), say("Спуск к колоколу", "The way down"))],
      notes: say(
        "Открывайте комнаты одним кликом или включите «Зрение игроков» и открывайте двери. В колодце поднимается вода: поставьте таймер на 10 минут.",
        "Reveal rooms with one click, or switch on Players' sight and open the doors. The water is rising in the well: set the timer to 10 minutes.",
      ),
    }),
    map("cave", say("Грот колокола", "The bell grotto"), "depths", {
      ...built(
        {
          walls: segmentsOf(CAVE_EDGE),
          doors: [],
          lights: [
            [15.5, 7],
            [6, 4],
            [7, 10.5],
          ],
        },
        "#5fe0d8",
      ),
      dark: true,
      strokes: [{ shape: "brush", reveal: true, radius: 3.5 * CELL, points: [cell(4, 7), cell(7, 7)] }],
      entry: cell(5, 7),
      tokens: [token("the-ringer", "ringer", scaled([18, 7]))],
      notes: say(
        "Звонарь не злодей: он зовёт братьев к заутрене. Он уйдёт, если ему ответят. Иначе он отвечает заморозкой и тьмой.",
        "The Ringer is no villain: he is calling the brothers to matins. He leaves if someone answers. Otherwise he replies with Freeze and Darkness.",
      ),
    }),
    map("camp", say("Ночной привал", "Camp for the night"), "hearth", {
      ...built({ walls: [], doors: [], lights: [[12, 7]] }),
      entry: cell(11, 9),
      notes: say(
        "Этой сцены нет на графе: откройте её, когда герои решат отдохнуть.",
        "This scene is not in the graph: jump to it whenever the heroes rest.",
      ),
    }),
  ];
}

/** `file` gives the id under which a file of the demo's folder is stored. */
export function drownedBell(language: Language, file: File): Campaign {
  const say: Say = (ru, en) => ({ ru, en })[language];
  const figure = (id: string, name: string, color: string, more: Partial<Figure> = {}): Figure => ({
    ...blankFigure(id, name, color),
    picture: file(`${id}.webp`),
    sight: 7,
    ...more,
  });
  const card = (scene: string, at: Point, title = "", id = `at-${scene}`): Campaign["cards"][number] => ({
    id,
    scene,
    title,
    at,
  });
  const choice = (from: string, to: string, label: string): Campaign["choices"][number] => ({
    id: `${from}-${to}`,
    from: `at-${from}`,
    to: `at-${to}`,
    label,
  });
  return {
    name: say("Утонувший колокол", "The Drowned Bell"),
    start: "at-lake",
    scenes: scenes(say, file),
    cards: [
      card("lake", [0, 0]),
      card("inn", [380, 0]),
      card("ford", [760, 0]),
      card("crypt", [760, 320]),
      card("cave", [380, 320]),
      card("inn", [0, 320], say("Возвращение", "Homecoming"), "at-home"),
    ],
    choices: [
      choice("lake", "inn", say("Зайти в корчму", "Enter the inn")),
      choice("inn", "ford", say("Идти лесом", "Take the road")),
      choice("inn", "crypt", say("Лезть в погреб", "Try the cellar")),
      choice("ford", "crypt", say("Перейти мост", "Cross the bridge")),
      choice("crypt", "cave", say("Спуститься", "Climb down")),
      choice("crypt", "inn", say("Отступить", "Fall back")),
      choice("cave", "home", say("Колокол умолк", "The bell is still")),
    ],
    npcs: [
      figure("innkeeper", say("Марфа", "Martha"), "#e2b25a", {
        notes: say("Правнучка звонаря.", "The Ringer's great-granddaughter."),
      }),
      figure("wolf", say("Волк", "Wolf"), "#d9604f"),
      figure("skeleton", say("Скелет", "Skeleton"), "#d9604f"),
      figure("ringer", say("Звонарь", "The Ringer"), "#5fe0d8", { size: 2 }),
    ],
    players: [
      figure("knight", say("Ратибор", "Aldric"), "#93bdf5"),
      figure("ranger", say("Веста", "Wren"), "#79d3a0"),
      figure("wizard", say("Ясень", "Ash"), "#b79cf2"),
      figure("dwarf", say("Кремень", "Flint"), "#f0a65a", { sight: 12 }),
    ],
    tokens: [figure("chest", say("Сундук", "Chest"), "#aaa9b0")],
    materials: [
      {
        id: "letter",
        name: say("Письмо звонаря", "The ringer's letter"),
        picture: null,
        text: say(
          "Вода уже на ступенях. Братья спят, и я не уйду, пока не разбужу их.\n\nБуду звонить, пока хоть один не ответит: «Слышу».",
          "The water is on the steps. The brothers are asleep, and I will not leave until I have woken them.\n\nI shall ring until one of them answers, “I hear.”",
        ),
      },
      { id: "sketch", name: say("Карта Марфы", "Martha's sketch"), picture: file("sketch.webp"), text: "" },
    ],
  };
}
