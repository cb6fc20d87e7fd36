import type { Story } from "inkjs/types";
import type { Core } from "../runtime/core.ts";
import { BARE_STAGE } from "../runtime/stage/stage.ts";
import { hasTag, tagValue } from "./tags.ts";

/** Sets the stage as a line's tags ask. With `silent`, as in a skip, only what lasts is done. */
export function stageTags({ stage }: Core, tags: string[], silent: boolean): void {
  const [image, music, sound] = ["image", "music", "sound"].map((name) => tagValue(tags, name));
  if (image) stage.set({ image: image === "off" ? null : image }, 400);
  if (music) stage.set({ music: music === "off" ? null : music });
  if (sound && !silent) stage.sound(sound);
}

export const asksRestart = (tags: string[]): boolean => hasTag(tags, "restart");

/** The new seed follows from the old one, so that the same choices give the same story again. */
export function restart({ stage }: Core, story: Story): void {
  const { storySeed } = story.state;
  story.ResetState();
  story.state.storySeed = storySeed + 1;
  stage.set({ ...BARE_STAGE, letterbox: stage.scenery.letterbox }, 400);
}
