import { useState } from "react";
import type { FIELD_EFFECTS, SPELLS } from "../../campaign/kinds.ts";
import type { DARKNESS_SHAPES } from "../stage/tools.ts";
import { useSeat } from "./seat.ts";

export type ToolName =
  "select" | "reveal" | "cover" | "field" | "spell" | "eraser" | "marker" | "ping" | "ruler" | "camera" | "summon";

interface Settings {
  tool: ToolName;
  shape: (typeof DARKNESS_SHAPES)[number] | "room";
  field: (typeof FIELD_EFFECTS)[number];
  spell: (typeof SPELLS)[number];
  /** The radius of brushes and spells, in cells. */
  reach: number;
  npc: string;
  summonHidden: boolean;
}

/** The tool in the GM's hand. Nobody else is told of it. */
export interface Kit extends Settings {
  selected: string | null;
  set(change: Partial<Settings>): void;
  select(id: string | null): void;
  /** Drops the tool, or else the selection. False if there was neither. */
  putAway(): boolean;
}

export function useKit(): Kit {
  const { card, pieces, plan } = useSeat();
  const [settings, setSettings] = useState<Settings>({
    tool: "select",
    shape: "brush",
    field: "fire",
    spell: "explosion",
    reach: 1.5,
    npc: "",
    summonHidden: false,
  });
  const [picked, setPicked] = useState<{ card: string | undefined; id: string | null } | null>(null);
  const stands =
    pieces && [pieces.tokens, pieces.markers, pieces.traps].some((list) => list.some(({ id }) => id === picked?.id));
  const selected = stands && picked && picked.card === card?.key ? picked.id : null;
  const set = (change: Partial<Settings>): void => setSettings((before) => ({ ...before, ...change }));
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
