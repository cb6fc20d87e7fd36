import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { translator } from "../../ui/translator.ts";
import { byId } from "../campaign/cards.ts";
import { FIELD_EFFECTS, SPELLS } from "../campaign/kinds.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { DARKNESS_SHAPES } from "../stage/tools.ts";
import { CameraOptions } from "./CameraOptions.tsx";
import type { Kit } from "./kit.ts";
import { Selection } from "./Selection.tsx";
import { Slider } from "./Slider.tsx";
import { useSeat } from "./seat.ts";

const t = translator({
  brush: { ru: "Кисть", en: "Brush" },
  box: { ru: "Прямоугольник", en: "Rectangle" },
  polygon: { ru: "Многоугольник", en: "Polygon" },
  room: { ru: "Комната", en: "Room" },
  fog: { ru: "Туман", en: "Fog" },
  fire: { ru: "Огонь", en: "Fire" },
  rain: { ru: "Дождь", en: "Rain" },
  water: { ru: "Вода", en: "Water" },
  lightning: { ru: "Молния", en: "Lightning" },
  ray: { ru: "Луч света", en: "Ray of light" },
  poison: { ru: "Облако яда", en: "Poison cloud" },
  explosion: { ru: "Взрыв", en: "Explosion" },
  freeze: { ru: "Заморозка", en: "Freeze" },
  darkness: { ru: "Тьма", en: "Darkness" },
  reach: { ru: "Радиус", en: "Radius" },
  revealAll: { ru: "Открыть всё", en: "Reveal all" },
  coverAll: { ru: "Затемнить всё", en: "Cover all" },
  clear: { ru: "Очистить эффекты", en: "Clear effects" },
  hidden: { ru: "Скрыто от игроков", en: "Hidden from the players" },
  polygonHint: { ru: "Щёлкайте по углам, Enter замыкает.", en: "Click the corners; Enter closes the shape." },
  marker: {
    ru: "Щёлкните по карте. Маркер виден только вам, пока вы его не покажете.",
    en: "Click the map. A marker is yours alone until you show it.",
  },
  ping: { ru: "Щёлкните там, куда игрокам стоит посмотреть.", en: "Click where the players should look." },
  ruler: { ru: "Протяните линию. Игроки тоже её видят.", en: "Drag a line. The players see it too." },
  summon: {
    ru: "{{name}}: каждый щелчок по карте ставит копию.",
    en: "{{name}}: each click on the map places a copy.",
  },
});

function Options({ kit }: { kit: Kit }): ReactNode {
  const { send, plan, effects, library } = useSeat();
  const { tool, set } = kit;
  const reach = (
    <Slider
      label={t("reach")}
      min={0.25}
      max={8}
      step={0.25}
      value={kit.reach}
      onChange={(cells) => set({ reach: cells })}
    />
  );
  const clear = (
    <Button compact className="last" disabled={effects.length === 0} onClick={() => send({ type: "clear-effects" })}>
      {t("clear")}
    </Button>
  );
  switch (tool) {
    case "select":
      return <Selection kit={kit} />;
    case "reveal":
    case "cover":
      return (
        <>
          {[...DARKNESS_SHAPES, "room" as const].map((shape) => (
            <IconButton
              key={shape}
              icon={shape}
              label={t(shape)}
              pressed={kit.shape === shape}
              disabled={shape === "room" && !plan?.walls.length}
              onClick={() => set({ shape })}
            />
          ))}
          {kit.shape === "brush" && reach}
          {kit.shape === "polygon" && <p className="muted small">{t("polygonHint")}</p>}
          <Button
            compact
            className="last"
            onClick={() => send({ type: "stroke", stroke: { shape: "all", reveal: tool === "reveal" } })}
          >
            {t(`${tool}All`)}
          </Button>
        </>
      );
    case "field":
    case "spell":
      return (
        <>
          {tool === "field"
            ? FIELD_EFFECTS.map((field) => (
                <IconButton
                  key={field}
                  icon={field}
                  label={t(field)}
                  pressed={kit.field === field}
                  onClick={() => set({ field })}
                />
              ))
            : SPELLS.map((spell) => (
                <IconButton
                  key={spell}
                  icon={spell}
                  label={t(spell)}
                  pressed={kit.spell === spell}
                  onClick={() => set({ spell })}
                />
              ))}
          <strong className="chosen small">{t(kit[tool])}</strong>
          {reach}
          {clear}
        </>
      );
    case "eraser":
      return (
        <>
          {reach}
          {clear}
        </>
      );
    case "camera":
      return <CameraOptions />;
    case "summon":
      return (
        <>
          <p className="muted small grow">{t("summon", { name: byId(library.npcs, kit.npc)?.name })}</p>
          <Switch
            label={t("hidden")}
            checked={kit.summonHidden}
            onChange={({ target }) => set({ summonHidden: target.checked })}
          />
        </>
      );
    default:
      return <p className="muted small">{t(tool)}</p>;
  }
}

export function ToolOptions({ kit }: { kit: Kit }): ReactNode {
  return (
    <div className="tool-options">
      <Options kit={kit} />
    </div>
  );
}
