import type { ReactNode } from "react";
import { translator } from "../../../ui/translator.ts";
import { Toolbox, type ToolGroups } from "../controls/Toolbox.tsx";
import type { Kit, ToolName } from "./kit.ts";
import { ToolOptions } from "./ToolOptions.tsx";

const t = translator({
  select: { ru: "Выбор", en: "Select" },
  reveal: { ru: "Открыть участок", en: "Reveal" },
  cover: { ru: "Затемнить участок", en: "Cover" },
  field: { ru: "Эффекты поля", en: "Field effects" },
  spell: { ru: "Эффекты действий", en: "Action effects" },
  eraser: { ru: "Ластик", en: "Eraser" },
  marker: { ru: "Маркер", en: "Marker" },
  ping: { ru: "Указка", en: "Ping" },
  ruler: { ru: "Линейка", en: "Ruler" },
  camera: { ru: "Камера", en: "Camera" },
  summon: { ru: "Вызвать НПС", en: "Summon an NPC" },
});

const GROUPS: ToolGroups<ToolName> = [
  [["select", "pointer", "V"]],
  [
    ["reveal", "eye", "R"],
    ["cover", "hidden", "C"],
  ],
  [
    ["field", "fire", "F"],
    ["spell", "wand", "A"],
    ["eraser", "eraser", "E"],
  ],
  [
    ["marker", "pin", "M"],
    ["ping", "ping", "P"],
    ["ruler", "ruler", "L"],
  ],
  [["camera", "frame", "K"]],
];

export function ShowTools({ kit, children }: { kit: Kit; children: ReactNode }): ReactNode {
  return (
    <Toolbox
      groups={GROUPS}
      current={kit.tool}
      nameOf={t}
      onPick={(tool) => kit.set({ tool })}
      options={<ToolOptions kit={kit} />}
    >
      {children}
    </Toolbox>
  );
}
