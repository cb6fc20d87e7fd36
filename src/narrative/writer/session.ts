import { MENU_URL, type MenuChange } from "../map/story-map.ts";
import type { NovelGame } from "../player/game.ts";
import type { Novel } from "../player/novel.ts";
import type { OpenNovel } from "../player/reload.ts";
import { anything, object, recordOf, text, yesNo } from "../runtime/shape.ts";
import type { StoryStart } from "../runtime/story/sources.ts";
import type { FlagValue } from "../script/ir.ts";
import { own } from "../script/own.ts";
import { isInk } from "../script/paths.ts";
import { recall, remember } from "./memory.ts";

/** For the fields that an edit takes out of `story.json`. */
const UNSET = { subtitle: undefined, cover: undefined, theme: undefined, credits: undefined };

const placeShape = object(({ need }) => ({ save: need("save", anything), isTrial: need("isTrial", yesNo) }));

const inkSaveShape = object(({ need }) => {
  const story = need("story", recordOf(anything));
  const bookmark = recordOf(anything)(story.bookmark, "bookmark");
  return { story, bookmark, state: text(bookmark.state, "state") };
});

/** Only the server holds the story in inkjs's own form. Null leaves the menu as it is. */
async function reopenMenu(change: MenuChange): Promise<string | null> {
  try {
    return await (await fetch(`/${MENU_URL}`, { method: "POST", body: JSON.stringify(change) })).json();
  } catch {
    return null;
  }
}

function keysIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner).map((rest) => `${key}\n${rest}`)]);
}

/** A runtime only adds to its speakers and dictionaries, so it takes a new page to forget an entry. */
function losesEntry(before: string, after: string): boolean {
  try {
    const kept = new Set(keysIn(JSON.parse(after)));
    return keysIn(JSON.parse(before)).some((key) => !kept.has(key));
  } catch {
    return true;
  }
}

/** The writer's hold on the player: edits, jumps and flags. */
export class Session {
  readonly game: NovelGame;
  readonly #redraw: () => void;
  #hasSetFlags = false;
  /** Where the writer was before an edit moved them. Undoing the edit brings them back, unless they have read on. */
  #displaced: { save: unknown; at: string } | undefined;

  constructor({ game, redraw }: OpenNovel) {
    this.game = game;
    this.#redraw = redraw;
    addEventListener("pagehide", () => this.game.isTrial && this.keepPlace());
    const kept = recall("sessionStorage", "place", placeShape);
    remember("sessionStorage", "place", null);
    // The player has yet to draw its first screen.
    if (kept) this.game.isTrial = this.#restore(kept.save) && kept.isTrial;
  }

  /** For the next page in this tab. */
  keepPlace(): void {
    if (!this.game.$.story.running()) return;
    // The next page would pass for a newer tab, and take the autosave from the one that has it.
    const isTrial = this.game.isTrial || this.game.autosave() === "aside";
    remember("sessionStorage", "place", { save: this.#save(), isTrial });
  }

  /** Takes in edited texts without leaving the line. False if it takes a new page to show them. */
  takeIn({ files, ...manifest }: Novel): boolean {
    const { $, novel } = this.game;
    const paths = [...new Set([...Object.keys(files), ...Object.keys(novel.files)])];
    const changed = paths.filter((path) => own(files, path) !== own(novel.files, path));
    const isData = (path: string): boolean => /\.json$/i.test(path) && path !== novel.start && path !== "story.json";
    if (changed.some((path) => isData(path) && losesEntry(novel.files[path] ?? "{}", files[path] ?? ""))) return false;
    Object.assign(novel, UNSET, manifest);
    if (changed.length === 0) return true;
    const save = this.#save();
    // The runtime holds this very object.
    for (const path of changed) delete novel.files[path];
    Object.assign(novel.files, files);
    this.game.readFiles();
    const isTheme = (path: string): boolean => /\.(rml|rcss)$/i.test(path);
    if (changed.some(isTheme)) $.dialog.hotReload();
    if (!changed.every(isTheme) && $.story.running()) {
      this.#restore(save);
      this.#displaced = { save, at: this.#progress() };
      // A replay of ink comes to the menu first, and only then to the flags that were set at it.
      if (this.#hasSetFlags) void this.#reopenInkMenu();
    }
    this.#redraw();
    return true;
  }

  jump(save: unknown): boolean {
    this.#beginTrial();
    const isThere = this.#restore(save);
    this.#redraw();
    return isThere;
  }

  /** With no route, the story starts right there, with the flags as they are. */
  startAt(script: string, from: StoryStart): void {
    const { $ } = this.game;
    this.#beginTrial();
    $.changeScene();
    $.dialog.backlogClear();
    $.story.play(script, from);
    this.#redraw();
  }

  /** Undefined unsets it. */
  setFlag(name: string, value: FlagValue | undefined): void {
    const { $, novel } = this.game;
    this.#beginTrial();
    this.#hasSetFlags = true;
    $.dialog.flag(name, value);
    if (isInk(novel.start)) void this.#reopenInkMenu();
    else if ($.story.running()) this.#restore(this.#save());
  }

  async #reopenInkMenu(): Promise<void> {
    const { $, novel } = this.game;
    if (!isInk(novel.start) || !$.story.waitingChoice()) return;
    const save = $.dialog.saveState({ read: false });
    const { story, bookmark, state } = inkSaveShape(save, "save");
    const [before, { live }] = [this.#progress(), novel];
    const reopened = await reopenMenu({ state, flags: save.flags });
    if (reopened === null || before !== this.#progress() || live !== novel.live) return;
    this.#restore({ ...save, story: { ...story, bookmark: { ...bookmark, state: reopened } } });
  }

  #beginTrial(): void {
    this.game.autosave();
    this.game.isTrial = true;
    this.#displaced = undefined;
  }

  #progress(): string {
    const { $ } = this.game;
    return JSON.stringify([$.dialog.lineId(), $.dialog.backlog(), $.story.flags]);
  }

  #save(): unknown {
    const isUnmoved = this.#displaced?.at === this.#progress();
    return isUnmoved ? this.#displaced?.save : this.game.$.dialog.saveState({ read: false });
  }

  #restore(save: unknown): boolean {
    const { $, novel } = this.game;
    const isRestored = $.dialog.restore(save, { start: novel.start });
    // A save has the theme of its day.
    $.dialog.theme(this.game.theme());
    return isRestored;
  }
}
