import { element } from "../view/dom.ts";
import type { NovelGame } from "./game.ts";
import { picture } from "./pictures.ts";
import type { SaveSlot } from "./storage.ts";

type Shot = Pick<SaveSlot, "image" | "figures">;

/** The stage as it was saved, unless the story no longer names one of its pictures: then as a load would set it. */
function shotOf(game: NovelGame, slot: SaveSlot): Shot {
  const texts = Object.values(game.novel.files);
  const isNamed = (path: string | undefined): boolean => !path || texts.some((text) => text.includes(path));
  if (isNamed(slot.image) && slot.figures.every(({ src }) => isNamed(src))) return slot;
  const scenery = game.sceneryOf(slot);
  return { image: scenery?.image ?? undefined, figures: scenery?.figures ?? [] };
}

export function thumbnail(game: NovelGame, slot: SaveSlot): HTMLElement {
  const { image, figures } = shotOf(game, slot);
  const standing = figures.map(({ src, x, bottom, height, mirror }) => {
    const figure = picture(src, mirror ? "figure mirrored" : "figure");
    Object.assign(figure.style, { left: `${x * 100}%`, bottom: `${bottom * 100}%`, height: `${height * 100}%` });
    return figure;
  });
  const pictures = image ? [picture(image, "backdrop"), ...standing] : standing;
  for (const shown of pictures) shown.onerror = () => shown.remove();
  return element("span", "picture", ...pictures);
}
