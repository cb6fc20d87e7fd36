import { element } from "../view/dom.ts";
import { button } from "./button.ts";
import type { NovelGame } from "./game.ts";
import { AUTOSAVE, NUMBERED_SLOTS, QUICK_SAVE, SLOT_NAMES } from "./storage.ts";
import { thumbnail } from "./thumbnail.ts";

const FEWEST_SLOTS = 6;
const MOST_SLOTS = 30;
const SLOTS_IN_ROW = 3;

/** A row is added whenever the last slot is taken. */
function offeredSlots({ storage }: NovelGame): string[] {
  const taken = NUMBERED_SLOTS.map((name) => storage.isTaken(name)).lastIndexOf(true) + 1;
  const withRoom = Math.min(MOST_SLOTS, SLOTS_IN_ROW * Math.ceil((taken + 1) / SLOTS_IN_ROW));
  return NUMBERED_SLOTS.slice(0, Math.max(FEWEST_SLOTS, withRoom, taken));
}

function slotCard(game: NovelGame, name: string, mode: "save" | "load", use: () => void): HTMLElement {
  const slot = game.storage.slot(name);
  const newer = game.storage.isNewer(`slot:${name}`);
  const quote = element("span", "quote", slot?.text ?? "");
  const card = button("", () => {
    // Another tab may have filled the slot since this card was drawn.
    if (mode === "load" || !game.storage.isTaken(name) || card.classList.contains("asking")) return use();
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
  const titleOf = (kind: string): string =>
    kind === AUTOSAVE ? game.say("autosave") : kind === QUICK_SAVE ? game.say("quickSlot") : kind;
  const titles = (slot?.was ? [name, slot.was] : [name]).map(titleOf);
  card.append(
    slot ? thumbnail(game, slot) : element("span", "picture vacant"),
    element("b", "", [...titles, state].join(" · ")),
    quote,
  );
  card.disabled = newer || (mode === "load" && !slot);
  return card;
}

export function slotList(game: NovelGame, mode: "save" | "load", use: (slot: string) => void): HTMLElement {
  const shown = mode === "save" ? offeredSlots(game) : SLOT_NAMES.filter((name) => game.storage.isTaken(name));
  if (shown.length === 0) return element("p", "nothing", game.say("noSaves"));
  return element("div", "slots", ...shown.map((name) => slotCard(game, name, mode, () => use(name))));
}
