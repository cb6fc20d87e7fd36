import loops from "../../../../content/sound/loops.json" with { type: "json" };
import type { Track } from "../../../ui/sound.ts";
import type { Mood } from "../../case/case.ts";
import { MUSIC, type Slot } from "../../rules/sound-slots.ts";

const URLS = import.meta.glob<string>("./*/*.mp3", {
  base: "../../../../content/sound",
  eager: true,
  import: "default",
});
const LOOPS: Record<string, Track["loop"]> = loops;

/** The shipped sound of a slot. The build puts the hash of its content in its URL, so browsers keep it. */
export function shipped(mood: Mood, slot: Slot): Pick<Track, "src" | "loop"> {
  const name = `${MUSIC.some((music) => music === slot) ? mood : "cues"}/${slot}`;
  const src = URLS[`./${name}.mp3`];
  if (!src) throw new Error(`The build has no sound "${name}"`);
  return { src, loop: LOOPS[name] };
}
