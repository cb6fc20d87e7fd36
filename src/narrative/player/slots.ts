import { element } from "../view/dom.ts";
import { button } from "./button.ts";
import { AUTOSAVE, type NovelGame, QUICK_SAVE } from "./game.ts";
import { picture } from "./pictures.ts";
import type { SaveSlot } from "./storage.ts";

const FEWEST_SLOTS = 6;
const MOST_SLOTS = 30;
const SLOTS_IN_ROW = 3;

/** A row is added whenever the last slot is taken. */
function numberedSlots({ storage }: NovelGame): string[] {
  const names = Array.from({ length: MOST_SLOTS }, (_, index) => String(index + 1));
  const taken = names.map((name) => storage.has(`slot:${name}`)).lastIndexOf(true) + 1;
  return names.slice(0, Math.max(FEWEST_SLOTS, SLOTS_IN_ROW * Math.ceil((taken + 1) / SLOTS_IN_ROW)));
}

function thumbnail({ image, figures }: SaveSlot): HTMLElement {
  const standing = figures.map(({ src, x, bottom, height, mirror }) => {
    const figure = picture(src, mirror ? "figure mirrored" : "figure");
    Object.assign(figure.style, { left: `${x * 100}%`, bottom: `${bottom * 100}%`, height: `${height * 100}%` });
    return figure;
  });
  return element("span", "picture", image ? picture(image, "backdrop") : "", ...standing);
}

function slotCard(game: NovelGame, name: string, title: string, mode: "save" | "load", use: () => void): HTMLElement {
  const slot = game.storage.slot(name);
  const newer = game.storage.isNewer(`slot:${name}`);
  const quote = element("span", "quote", slot?.text ?? "");
  const card = button("", () => {
    if (mode === "load" || !slot || card.classList.contains("asking")) return use();
    card.classList.add("asking");
    quote.textContent = game.say("overwrite");
  });
  card.onblur = () => {
    card.classList.remove("asking");
    quote.textContent = slot?.text ?? "";
  };
  const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  const state = slot
    ? new Date(slot.at).toLocaleString(game.interfaceLanguage(), style)
    : game.say(newer ? "newer" : "empty");
  card.append(
    slot ? thumbnail(slot) : element("span", "picture vacant"),
    element("b", "", `${title} · ${state}`),
    quote,
  );
  card.disabled = newer || (mode === "load" && !slot);
  return card;
}

export function slotList(game: NovelGame, mode: "save" | "load", use: (slot: string) => void): HTMLElement {
  const titles = new Map(numberedSlots(game).map((name) => [name, name]));
  const unasked = new Map([
    [AUTOSAVE, game.say("autosave")],
    [QUICK_SAVE, game.say("quickSlot")],
  ]);
  const shown =
    mode === "save" ? [...titles] : [...unasked, ...titles].filter(([name]) => game.storage.has(`slot:${name}`));
  if (shown.length === 0) return element("p", "nothing", game.say("noSaves"));
  return element("div", "slots", ...shown.map(([name, title]) => slotCard(game, name, title, mode, () => use(name))));
}
