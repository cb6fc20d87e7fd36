import { element } from "../view/dom.ts";
import type { NovelGame, Word } from "./game.ts";

export function keyList({ say }: NovelGame): HTMLElement {
  const controls: [action: Word, ...keys: string[]][] = [
    ["goOn", say("click"), say("space"), "Enter"],
    ["choose", "↑ ↓", "1–9"],
    ["goBack", say("wheelUp"), "Backspace"],
    ["history", "H"],
    ["autoMode", "A"],
    ["fastForward", "F"],
    ["skipRead", "S"],
    ["quickSave", "Q"],
    ["hideText", "V"],
    ["menu", "Esc", say("rightClick")],
  ];
  const rows = controls.map(([action, ...keys]) => {
    const terms = element("dd", "", ...keys.map((key) => element("kbd", "", key)));
    return element("div", "row", element("dt", "", say(action)), terms);
  });
  return element("dl", "keys", ...rows);
}
