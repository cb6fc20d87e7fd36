import { useMemo } from "react";
import type { Campaign, FileFacts, Scene } from "../../../campaign/campaign.ts";
import { type Board, groundOf, type MasterToken, masterPieces } from "../../../rules/board.ts";
import { lightsOf } from "../../../rules/lights.ts";
import { NO_WALKS, UNTOUCHED } from "../../../rules/show.ts";

const NO_STROKES: Scene["strokes"] = [];
const NO_EFFECTS: Board["effects"] = [];

/** A scene as a show would open it, with or without its darkness. */
export function useBoard(
  campaign: Campaign,
  scene: Scene,
  files: Record<string, FileFacts>,
  veiled: boolean,
): Board<MasterToken> {
  const { walls, doors, lights, lit } = scene;
  // Tracing light is slow, and depends on these parts alone.
  const traced = useMemo(() => lightsOf(scene, UNTOUCHED.doors), [walls, doors, lights, lit]);
  return useMemo(() => {
    const place = { key: scene.id, campaign, scene, layer: UNTOUCHED, walks: NO_WALKS, players: [], npcScale: 1 };
    return {
      ground: { ...groundOf(scene.id, scene, files), lights: traced, dark: veiled && scene.dark },
      darkness: veiled ? scene.strokes : NO_STROKES,
      effects: NO_EFFECTS,
      pieces: masterPieces(place, 0),
    };
  }, [campaign, scene, files, traced, veiled]);
}
