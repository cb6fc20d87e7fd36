import type { Finding } from "../../text/findings.ts";
import type { Manifest } from "../runtime/story/companion-shapes.ts";

/** All that the player's page knows of a story. It lies in the page itself, so a built site opens from a disk. */
export interface Novel extends Manifest {
  id: string;
  /** Only under `story serve`: the id that the story has while `story.json` gives none. */
  draftId?: string;
  title: string;
  start: string;
  /** Scripts, themes and dictionaries, by path. */
  files: Record<string, string>;
  /** Only under `story serve`. `media` changes whenever a picture or a sound does. */
  live?: { findings: Finding[]; media: string };
}

export const CHANGES_URL = "storyhall-changes";
