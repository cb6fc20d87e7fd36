import { transcribe } from "../../narrative/transcript.ts";
import { nameKey } from "../../text/file-names.ts";
import { type Message, message } from "../../text/message.ts";
import type { Media, Scene } from "../campaign/campaign.ts";
import type { CutsceneLine } from "../rules/events.ts";

const MOST_LINES = 500;

interface Cutscene {
  lines: CutsceneLine[];
  errors: { line: number; said: Message }[];
  /** Names in the script that match none of the scene's files. */
  missing: string[];
}

function fileName(path: string): string {
  return nameKey(path).split("/").at(-1) ?? "";
}

/** The script runs here, and the TV is given one line at a time. */
export function readCutscene({ cutscene: { script, files } }: Scene, media: Record<string, Media>): Cutscene {
  if (script.trim() === "") return { lines: [], errors: [], missing: [] };
  const { lines, errors } = transcribe(script);
  const missing = new Set<string>();
  const find = (path: string | null): string | null => {
    if (path === null) return null;
    const file = files.findLast((id) => fileName(media[id]?.name ?? "") === fileName(path));
    if (!file) missing.add(path);
    return file ?? null;
  };
  const spoken = lines.slice(0, MOST_LINES).map(({ speaker, text, image, voice }) => ({
    speaker,
    text,
    picture: find(image),
    voice: find(voice),
  }));
  const [beyond] = lines.slice(MOST_LINES);
  const tooLong = beyond ? [{ line: beyond.line, said: message("badFile.long-cutscene", { limit: MOST_LINES }) }] : [];
  return { lines: spoken, errors: [...errors, ...tooLong], missing: [...missing] };
}
