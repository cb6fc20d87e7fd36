import { describeFinding } from "../../text/findings.ts";
import { element } from "../view/dom.ts";
import { AUTOSAVE, type NovelGame } from "./game.ts";
import { CHANGES_URL, type Novel } from "./novel.ts";

const RESUME = "#resume";
/** For the fields that an edit takes out of `story.json`. */
const UNSET = { subtitle: undefined, cover: undefined, theme: undefined, credits: undefined };

/** Under `story serve`: takes each edit in without losing the place, and lists what is wrong with it. */
export function followChanges(game: NovelGame, redraw: () => void): void {
  const { $, novel, say } = game;
  if (location.hash === RESUME) {
    history.replaceState(null, "", location.pathname);
    game.load(AUTOSAVE);
  }
  const problems = Object.assign(element("pre", "problems"), { role: "alert", tabIndex: 0, hidden: true });
  document.body.append(problems);
  new EventSource(CHANGES_URL).onmessage = ({ data }: MessageEvent<string>) => {
    const { files, ...next }: Novel = JSON.parse(data);
    // Only a new page fetches again the pictures and sounds that it has already shown.
    if (next.live?.media !== novel.live?.media) {
      if (game.save(AUTOSAVE)) location.hash = RESUME;
      location.reload();
      return;
    }
    const errors = next.live?.findings.filter(({ severity }) => severity === "error") ?? [];
    problems.hidden = errors.length === 0;
    problems.textContent = [say("problems"), ...errors.map(describeFinding)].join("\n");
    // A file that does not parse keeps its last good text, so the story goes on while the writer mends it.
    const unparsed = errors.filter(({ code }) => /SYNTAX|INK|READ|JSON|MANIFEST|^DIALOG_R/.test(code));
    const isBroken = (path: string): boolean =>
      unparsed.some(({ file }) => `/${file.replaceAll("\\", "/")}`.endsWith(`/${path}`));
    const changed = Object.entries(files).filter(([path, text]) => text !== novel.files[path] && !isBroken(path));
    Object.assign(novel, UNSET, next);
    if (changed.length === 0) return;
    Object.assign(novel.files, Object.fromEntries(changed));
    game.readFiles();
    const isTheme = ([path]: [string, string]): boolean => /\.(rml|rcss)$/.test(path);
    if (changed.some(isTheme)) $.dialog.hotReload();
    if (!changed.every(isTheme) && $.story.running()) $.dialog.restore($.dialog.saveState());
    redraw();
  };
}
