import type { Story } from "inkjs/types";
import type { Core } from "../runtime/core.ts";
import { BARE_STAGE, type Stage } from "../runtime/stage/stage.ts";
import { playSound } from "../runtime/stage/voice.ts";
import { fileIn, hasTag, readTag } from "./tags.ts";

const FADE_MS = 400;
/** A figure that is nobody, above the text. */
const ILLUSTRATION = { id: "", pose: "", x: 0.5, bottom: 0.36, height: 0.56, mirror: false };

/** The handle of each runtime's last AUDIO, which the next one cuts short. */
const clips = new WeakMap<Core, unknown>();

function playClip(core: Core, src: string | null): void {
  if (clips.has(core)) core.hosts.sound?.stop(clips.get(core));
  clips.delete(core);
  if (src) clips.set(core, playSound(core.hosts, core.events, src, { volume: core.stage.volume }));
}

/** The stage's `location` is the BACKGROUND. A picture stands in front of one, and fills a stage that has none. */
function showPictures(stage: Stage, location: string, picture: string | null): void {
  const figures = stage.scenery.figures.filter(({ id }) => id !== ILLUSTRATION.id);
  if (location && picture) figures.push({ ...ILLUSTRATION, src: picture });
  stage.set({ location, image: location || picture, figures }, FADE_MS);
}

/** Sets the stage as a line's tags ask. With `silent`, as in a skip, only what lasts is done. */
export function stageTags(core: Core, written: string[], silent: boolean): void {
  const { stage } = core;
  // A line's own picture outlasts its CLEAR and its BACKGROUND, in whatever order they are written.
  let picture: string | null | undefined;
  // A timeline's location is a name, and not the picture itself.
  let location = stage.scenery.location === stage.scenery.image ? stage.scenery.location : "";
  for (const { name, value } of written.map(readTag)) {
    if (name === "clear" && value === undefined) picture ??= null;
    if (value === undefined) continue;
    const file = fileIn(value);
    if (name === "image") picture = file;
    else if (name === "background") [location, picture] = [file ?? "", picture ?? null];
    else if (name === "audioloop" || name === "music") stage.set({ music: file });
    else if (name === "audio") playClip(core, silent ? null : file);
    else if (name === "sound" && file && !silent) stage.sound(file);
  }
  if (picture !== undefined) showPictures(stage, location, picture);
}

export const asksRestart = (tags: string[]): boolean => hasTag(tags, "restart");

/** The new seed follows from the old one, so that the same choices give the same story again. */
export function restart({ stage }: Core, story: Story): void {
  const { storySeed } = story.state;
  story.ResetState();
  story.state.storySeed = storySeed + 1;
  stage.set({ ...BARE_STAGE, letterbox: stage.scenery.letterbox }, FADE_MS);
}
