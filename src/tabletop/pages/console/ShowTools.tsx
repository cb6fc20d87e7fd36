import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Toolbox, type ToolGroups } from "../controls/Toolbox.tsx";
import type { Kit, ToolName } from "./kit.ts";
import { ToolOptions } from "./ToolOptions.tsx";

const t = translator("showTools");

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
