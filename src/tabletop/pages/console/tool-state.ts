import { useState } from "react";
import type { FIELD_EFFECTS, SPELLS } from "../../campaign/kinds.ts";
import type { PanelView } from "../../rules/panel-view.ts";
import type { DARKNESS_SHAPES } from "../stage/tools.ts";

export type PanelTool =
  "select" | "reveal" | "cover" | "field" | "spell" | "eraser" | "marker" | "ping" | "ruler" | "camera" | "summon";

interface ToolSettings {
  tool: PanelTool;
  shape: (typeof DARKNESS_SHAPES)[number] | "room";
  field: (typeof FIELD_EFFECTS)[number];
  spell: (typeof SPELLS)[number];
  /** The radius of brushes and spells, in cells. */
  reach: number;
  npc: string;
  summonHidden: boolean;
}

/** The tool in the GM's hand. Nobody else is told of it. */
export interface ToolState extends ToolSettings {
  selected: string | null;
  set(change: Partial<ToolSettings>): void;
  select(id: string | null): void;
  /** Drops the tool, or else the selection. False if there was neither. */
  putAway(): boolean;
}

export function useToolState({ card, pieces, plan }: PanelView): ToolState {
  const [settings, setSettings] = useState<ToolSettings>({
    tool: "select",
    shape: "brush",
    field: "fire",
    spell: "explosion",
    reach: 1.5,
    npc: "",
    summonHidden: false,
  });
  const [picked, setPicked] = useState<{ card: string | undefined; id: string | null } | null>(null);
  const standing = pieces && picked?.card === card?.key ? [...pieces.tokens, ...pieces.markers, ...pieces.traps] : [];
  const selected = standing.find(({ id }) => id === picked?.id)?.id ?? null;
  const set = (change: Partial<ToolSettings>): void => setSettings((before) => ({ ...before, ...change }));
  return {
    ...settings,
    // On a map with no walls, the one room would be the whole map.
    shape: settings.shape === "room" && !plan?.walls.length ? "brush" : settings.shape,
    selected,
    set,
    select(id) {
      setPicked({ card: card?.key, id });
      set({ tool: "select" });
    },
    putAway() {
      set({ tool: "select" });
      setPicked(null);
      return settings.tool !== "select" || selected !== null;
    },
  };
}
