import type { ReactNode } from "react";
import { translator } from "../../../../ui/translator.ts";
import type { Figure } from "../../../campaign/campaign.ts";
import { Slider } from "../../controls/Slider.tsx";
import { Kinds, Radius, Toolbox, type ToolGroups, ToolHint } from "../../controls/Toolbox.tsx";
import { terms } from "../../controls/terms.ts";
import { DARKNESS_SHAPES } from "../../stage/tools.ts";
import { Face } from "../parts/Thumbnail.tsx";
import { named } from "../words.ts";
import { type ToolName, useWorkbench } from "../workbench.ts";
import type { ToolSettings } from "./tools.ts";
import { darkens } from "./tools.ts";

const t = translator({
  select: { ru: "Выбрать и двигать", en: "Select and move" },
  token: { ru: "Поставить токен", en: "Place a token" },
  trap: { ru: "Поставить ловушку", en: "Place a trap" },
  marker: { ru: "Поставить маркер", en: "Place a marker" },
  entry: { ru: "Указать место игроков", en: "Set the players' entrance" },
  path: { ru: "Путь", en: "Path" },
  reveal: { ru: "Открыть участок", en: "Reveal an area" },
  cover: { ru: "Затемнить участок", en: "Cover an area" },
  wall: { ru: "Провести стены", en: "Draw walls" },
  door: { ru: "Поставить дверь", en: "Draw a door" },
  light: { ru: "Поставить свет", en: "Place a light" },
  erase: { ru: "Стереть стены", en: "Erase walls" },
  grid: { ru: "Подогнать сетку", en: "Align the grid" },
  ruler: { ru: "Линейка", en: "Ruler" },
  span: { ru: "Клеток", en: "Cells" },
  noFigures: {
    ru: "Сначала создайте НПС или токен в библиотеке слева.",
    en: "First make an NPC or a token in the library on the left.",
  },
});

const hint = translator<Exclude<ToolName, "marker">>({
  select: {
    ru: "Тяните токены и карту; колесо меняет масштаб. Alt отключает привязку.",
    en: "Drag pieces or the map; the wheel zooms. Alt turns snapping off.",
  },
  token: { ru: "Кликните по карте.", en: "Click the map." },
  trap: { ru: "Кликните там, где спрятана ловушка.", en: "Click where the trap is hidden." },
  entry: { ru: "Кликните там, где появятся токены игроков.", en: "Click where the players' tokens will appear." },
  path: {
    ru: "Кликайте по точкам пути. Enter или двойной клик завершает.",
    en: "Click each point of the path. Enter or a double click ends it.",
  },
  reveal: { ru: "Это игроки увидят с самого начала.", en: "The players see this from the start." },
  cover: { ru: "Это будет скрыто в начале показа.", en: "This is hidden when the show begins." },
  wall: {
    ru: "Кликайте по углам. Enter или двойной клик завершает.",
    en: "Click each corner. Enter or a double click ends the wall.",
  },
  door: { ru: "Протяните дверь через проём или вдоль стены.", en: "Drag a door across a gap, or along a wall." },
  light: { ru: "Кликните по карте. Стены отбрасывают тень.", en: "Click the map. Walls cast shadows." },
  erase: { ru: "Проведите по стенам и дверям, которые нужно убрать.", en: "Rub over the walls and doors to remove." },
  grid: {
    ru: "Обведите на картинке квадрат {{span}}×{{span}}.",
    en: "Draw a box round {{span}}×{{span}} of the picture's cells.",
  },
  ruler: { ru: "Протяните от точки до точки.", en: "Drag from one point to another." },
});

const GROUPS: ToolGroups<ToolName> = [
  [
    ["select", "pointer", "V"],
    ["ruler", "ruler", "L"],
  ],
  [
    ["token", "person", "T"],
    ["trap", "trap", "X"],
    ["marker", "pin", "M"],
    ["entry", "flag", "P"],
  ],
  [
    ["reveal", "eye", "R"],
    ["cover", "hidden", "C"],
  ],
  [
    ["wall", "wall", "W"],
    ["door", "door", "D"],
    ["light", "bulb", "I"],
    ["erase", "eraser", "E"],
  ],
  [["grid", "grid", "G"]],
];

interface Props {
  figure: Figure | undefined;
  settings: ToolSettings;
  onChange(settings: ToolSettings): void;
}

function hintFor(tool: ToolName, { figure, settings }: Props): string {
  if (tool === "token" && !figure) return t("noFigures");
  if (tool === "marker") return terms("markerHint");
  return darkens(tool) && settings.shape === "polygon" ? terms("polygonHint") : hint(tool, { span: settings.span });
}

function Options(props: Props): ReactNode {
  const { figure, settings, onChange } = props;
  const { campaign, focus, turnTo } = useWorkbench();
  const { tool } = focus;
  const set = (change: Partial<ToolSettings>): void => onChange({ ...settings, ...change });
  return (
    <>
      {darkens(tool) && (
        <Kinds kinds={DARKNESS_SHAPES} current={settings.shape} nameOf={terms} onPick={(shape) => set({ shape })} />
      )}
      {darkens(tool) && settings.shape === "brush" && (
        <Radius value={settings.reach} onChange={(reach) => set({ reach })} />
      )}
      {tool === "grid" && (
        <Slider label={t("span")} min={1} max={10} value={settings.span} onChange={(span) => set({ span })} />
      )}
      {tool === "token" &&
        [...campaign.npcs, ...campaign.tokens].map((one) => (
          <button
            key={one.id}
            type="button"
            className="face-pick"
            title={named(one)}
            aria-label={named(one)}
            aria-pressed={one === figure}
            onClick={() => turnTo({ figure: one.id })}
          >
            <Face figure={one} />
          </button>
        ))}
      <ToolHint>{hintFor(tool, props)}</ToolHint>
    </>
  );
}

export function SceneTools({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  const { focus, turnTo } = useWorkbench();
  return (
    <Toolbox
      groups={GROUPS}
      current={focus.tool}
      nameOf={t}
      onPick={(tool) => turnTo({ tool })}
      options={<Options {...props} />}
    >
      {children}
    </Toolbox>
  );
}
