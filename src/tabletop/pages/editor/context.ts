import { createContext, use } from "react";
import type { Campaign, Scene } from "../../campaign/campaign.ts";
import type { CampaignFinding } from "../../server/check.ts";
import type { CampaignAutosave, Recipe } from "./autosave/campaign-autosave.ts";
import type { Shelf } from "./changes.ts";
import type { Uploads } from "./uploads.ts";

export type ToolName =
  | "select"
  | "token"
  | "trap"
  | "marker"
  | "entry"
  | "path"
  | "reveal"
  | "cover"
  | "wall"
  | "door"
  | "light"
  | "erase"
  | "grid"
  | "ruler";

/** What the GM is looking at and holding. None of it is saved. */
export interface Focus {
  /** The open scene; null shows the graph. */
  scene: string | null;
  /** A piece of the open scene, a card, a choice, or an entry of the library. */
  selected: string | null;
  shelf: Shelf;
  tool: ToolName;
  /** Whose tokens the token tool puts down. */
  figure: string | null;
  /** The side panels are put away, and the map has the window. */
  wide: boolean;
  /** The starting darkness is not drawn, so that what lies under it is easy to work on. */
  unveiled: boolean;
}

export interface CampaignEditor {
  id: string;
  autosave: CampaignAutosave;
  campaign: Campaign;
  files: CampaignAutosave["files"];
  scene: Scene | undefined;
  focus: Focus;
  problems: CampaignFinding[];
  uploads: Uploads;
  turnTo(change: Partial<Focus>): void;
  /** Edits of one group in quick succession are undone together. */
  edit(recipe: Recipe, group?: string): void;
  /** Edits what `find` finds in the campaign as it is by then, or says that it has been deleted. */
  editPart<Part>(
    find: (campaign: Campaign) => Part | null | undefined,
    recipe: (part: Part) => void,
    group?: string,
  ): void;
  editScene(id: string, recipe: (scene: Scene) => void, group?: string): void;
  remove(id: string): void;
  duplicate(id: string): void;
  travel(direction: "undo" | "redo"): void;
  /** Resolves to whether the server has every edit, and says so itself if not. */
  saveNow(): Promise<boolean>;
}

/** The type under which an entry of the library is dragged. */
export const DRAGGED = "application/x-storyhall-entry";
/** What `selected` holds for the players' entrance, which has no id. */
export const ENTRY = ":entry";

export const EditorContext = createContext<CampaignEditor | null>(null);

export function useEditor(): CampaignEditor {
  const editor = use(EditorContext);
  if (!editor) throw new Error("This part must stand inside the editor.");
  return editor;
}
