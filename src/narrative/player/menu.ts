import { element } from "../view/dom.ts";
import { button, rail } from "./button.ts";
import type { NovelGame, Word } from "./game.ts";
import { keyList } from "./keys.ts";
import { preferencesForm } from "./preferences.ts";
import { aboutPage } from "./screens.ts";
import { slotList } from "./slots.ts";
import { transferPanel } from "./transfer.ts";

const PAGES = ["save", "load", "preferences", "keys", "credits"] as const;
export type MenuPage = (typeof PAGES)[number];

interface Actions {
  save(slot: string): void;
  load(slot: string): void;
  autosave(): void;
  /** The page behind the menu may have to change. */
  redraw(): void;
}

/** The game menu, which covers the whole window: its pages down one side, and the open one beside them. */
export class Menu {
  readonly element = element("dialog", "menu");
  readonly #game: NovelGame;
  readonly #actions: Actions;
  #page: MenuPage = "save";

  constructor(game: NovelGame, actions: Actions) {
    this.#game = game;
    this.#actions = actions;
    this.element.onclose = actions.redraw;
    this.element.oncontextmenu = (event) => {
      event.preventDefault();
      this.element.close();
    };
  }

  open(page: MenuPage): void {
    this.#page = page;
    this.#draw();
    if (!this.element.open) this.#game.pauseFor(this.element);
    this.element.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  #draw(): void {
    const { $, novel, say } = this.#game;
    const playing = $.story.running();
    const offered: Record<MenuPage, boolean> = {
      save: playing,
      load: true,
      preferences: true,
      keys: matchMedia("(any-pointer: fine)").matches || !matchMedia("(pointer: coarse)").matches,
      credits: Boolean(novel.credits),
    };
    const tabs = PAGES.filter((page) => offered[page]).map((page) => {
      const tab = button(say(page), () => this.open(page));
      if (page === this.#page) tab.setAttribute("aria-current", "page");
      return tab;
    });
    const leaving = (word: Word, action: () => void): HTMLElement =>
      button(say(word), () => {
        this.element.close();
        action();
      });
    const toTitle = (): void => {
      this.#actions.autosave();
      $.changeScene();
    };
    const ways = playing ? [leaving("skipRead", () => $.dialog.skipRead()), leaving("toTitle", toTitle)] : [];
    const contents = Object.assign(element("section", "page", this.#contents()), { tabIndex: 0 });
    this.element.ariaLabel = say("menu");
    contents.ariaLabel = say(this.#page);
    this.element.replaceChildren(
      element("p", "name", $.dialog.localize(novel.title)),
      element("h2", "", say(this.#page)),
      button(say("close"), () => this.element.close(), "close"),
      rail("nav", tabs),
      contents,
      element("div", "ways", ...ways),
    );
  }

  #contents(): HTMLElement {
    const game = this.#game;
    const page = this.#page;
    if (page === "keys") return keyList(game);
    if (page === "credits") return aboutPage(game);
    if (page === "preferences") return preferencesForm(game, () => this.#redrawInPlace());
    const list = (): HTMLElement =>
      slotList(game, page, (slot) => {
        this.element.close();
        this.#actions[page](slot);
      });
    if (page === "save") return list();
    const saves = element("div", "", list());
    const transfer = transferPanel(game, () => saves.replaceChildren(list()));
    return element("div", "saves", saves, transfer);
  }

  #redrawInPlace(): void {
    const buttons = (): HTMLElement[] => [...this.element.querySelectorAll("button")];
    const focused = buttons().findIndex((node) => node.matches(":focus"));
    this.#draw();
    buttons()[focused]?.focus();
    this.#actions.redraw();
  }
}
