import { type Message, message, say } from "../../text/message.ts";
import { element } from "../view/dom.ts";
import { button } from "./button.ts";
import type { NovelGame } from "./game.ts";
import { exportSaves, importSaves } from "./saves-file.ts";
import { SLOT_NAMES } from "./storage.ts";

/** A phone asks its owner before it starts a download. */
const DOWNLOAD_MS = 60_000;

function download(game: NovelGame): void {
  const { $, novel, storage } = game;
  const href = URL.createObjectURL(new Blob([exportSaves(novel, storage)], { type: "application/json" }));
  const name = `${$.dialog.localize(novel.title).slice(0, 60)} ${new Date().toLocaleDateString("sv")}.saves.json`;
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Export and import. `redraw` is called when the slots may have changed. */
export function transferPanel(game: NovelGame, redraw: () => void): HTMLElement {
  const { $, novel, storage } = game;
  const outcome = Object.assign(element("p", "outcome"), { role: "status" });
  const tell = (said: Message): void => {
    outcome.textContent = say(said, $.i18n.lang());
    outcome.scrollIntoView({ block: "nearest" });
  };
  const picker = Object.assign(element("input", ""), { type: "file", accept: ".json,.txt", hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const said = await importSaves(file, novel, storage);
    // Picking the same file again would otherwise be no change.
    picker.value = "";
    game.shareReadMarks();
    redraw();
    tell(said);
  };
  const exportAll = (): void => {
    game.autosave();
    const isEmpty = !SLOT_NAMES.some((name) => storage.slot(name)) && storage.readMarks().length === 0;
    if (!isEmpty) download(game);
    redraw();
    tell(message(isEmpty ? "storyPlayer.exportEmpty" : "storyPlayer.exported"));
  };
  return element(
    "div",
    "transfer",
    button(game.say("export"), exportAll),
    button(game.say("import"), () => picker.click()),
    element("p", "hint", game.say("whyExport")),
    outcome,
    picker,
  );
}
