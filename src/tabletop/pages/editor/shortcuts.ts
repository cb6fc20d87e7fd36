import { useChords, useKeys } from "../../../ui/keys.ts";
import type { CampaignEditor } from "./context.ts";

/** The keys that work on the graph and on a map alike. */
export function useShortcuts({ focus, scene, turnTo, remove, travel, saveNow }: CampaignEditor): void {
  const { selected, tool } = focus;
  const removeSelected = selected === null ? undefined : () => remove(selected);
  useKeys({
    Delete: removeSelected,
    Backspace: removeSelected,
    Escape() {
      if (scene && tool !== "select") turnTo({ tool: "select" });
      else turnTo(selected === null ? { scene: null } : { selected: null });
    },
  });
  useChords({ travel, save: saveNow, overTyping: true });
}
