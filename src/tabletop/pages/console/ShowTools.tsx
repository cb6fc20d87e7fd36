import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Toolbox, type ToolGroups } from "../controls/Toolbox.tsx";
import { usePanel } from "./panel-context.ts";
import { ToolOptions } from "./ToolOptions.tsx";
import type { ToolName } from "./tool-state.ts";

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

export function ShowTools({ children }: { children: ReactNode }): ReactNode {
  const { tools } = usePanel();
  return (
    <Toolbox
      groups={GROUPS}
      current={tools.tool}
      nameOf={t}
      onPick={(tool) => tools.set({ tool })}
      options={<ToolOptions />}
    >
      {children}
    </Toolbox>
  );
}
