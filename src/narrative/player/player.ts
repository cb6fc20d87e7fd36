import { guardPresses } from "../../dom/one-press.ts";
import { describeFinding } from "../../text/findings.ts";
import { createBrowserRuntime } from "../browser.ts";
import type { EndReason } from "../runtime/events.ts";
import type { StoryFormat } from "../runtime/story/sources.ts";
import { element } from "../view/dom.ts";
import type { AutosaveOutcome } from "./autosave.ts";
import { button } from "./button.ts";
import { NovelGame, type Word } from "./game.ts";
import { Menu, type MenuPage } from "./menu.ts";
import type { Novel } from "./novel.ts";
import { urlOf } from "./pictures.ts";
import { ask } from "./question.ts";
import { followChanges } from "./reload.ts";
import { endScreen, titleScreen } from "./screens.ts";
import { AUTOSAVE, QUICK_SAVE } from "./storage.ts";

/** A notice stays for as long as it takes to read. */
const noticeMs = (text: string): number => 1500 + 70 * text.length;

/** The page around a novel: its title screen, the tools over its stage, and its end. */
class Player {
  readonly #stage = element("div", "stage");
  /** The title screen or the end; while the story plays, its tools. */
  readonly #screen = element("div", "");
  /** Unseen, and open while the text is hidden, so that the next key or click only brings it back. */
  readonly #glass = element("dialog", "glass");
  readonly #notice = Object.assign(element("p", "notice"), { role: "status" });
  readonly #game: NovelGame;
  readonly #menu: Menu;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #finished = false;
  #drawn = "";
  #autosaved: AutosaveOutcome = "saved";

  constructor(novel: Novel, ink: StoryFormat | undefined) {
    document.body.append(element("main", "", this.#stage, this.#screen));
    const $ = createBrowserRuntime(this.#stage, {
      files: novel.files,
      assets: urlOf,
      ink,
      inspector: novel.live !== undefined,
      onEscape: () => this.#menu.open("save"),
    });
    const game = new NovelGame($, novel, this.#stage, ink);
    this.#game = game;
    this.#menu = new Menu(game, {
      save: (slot) => this.#save(slot),
      load: (slot) => this.#load(slot),
      autosave: () => this.#autosave(),
      redraw: () => this.#draw(),
    });
    document.body.append(this.#notice, this.#menu.element, this.#glass);
    $.on("story:end", ({ reason }) => this.#ended(reason));
    $.on("choice", () => this.#autosave());
    $.on("change", () => {
      // The tools would cover the buttons of either panel.
      this.#screen.hidden = $.story.running() && ($.dialog.backlogOpen() || $.devtools.isOpen());
    });
    $.on("save", () => this.#menu.open("save"));
    $.on("load", () => this.#menu.open("load"));
    $.on("warning", ({ code }) => code === "SAVE_MOVED" && this.#tell("moved"));
    addEventListener("pagehide", () => game.autosave());
    document.addEventListener("visibilitychange", () => this.#autosave());
    addEventListener("storage", () => $.story.running() || this.#draw());
    this.#listen();
    if (novel.live) followChanges(game, () => this.#draw());
    this.#draw();
  }

  #listen(): void {
    const { $ } = this.#game;
    const shortcuts = new Map([
      ["KeyQ", () => this.#save(QUICK_SAVE)],
      ["KeyV", () => this.#hideText()],
      // The runtime hears Escape only while a line is shown.
      ["Escape", () => this.#menu.open("save")],
    ]);
    addEventListener("keydown", (event) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (event.defaultPrevented || event.repeat || modified || this.#menu.element.open) return;
      const reading = $.story.running() && !$.dialog.backlogOpen();
      const action = this.#glass.open ? () => this.#glass.close() : reading && shortcuts.get(event.code);
      if (!action) return;
      event.preventDefault();
      action();
    });
    this.#stage.addEventListener("click", (event) => this.#guardSkip(event), { capture: true });
    this.#stage.oncontextmenu = (event) => {
      if (!$.story.running() || $.dialog.backlogOpen()) return;
      event.preventDefault();
      this.#menu.open("save");
    };
    this.#glass.onclick = () => this.#glass.close();
    this.#glass.onclose = () => {
      document.body.classList.remove("unobscured");
      this.#draw();
    };
  }

  /** A theme's Skip passes everything. In a novel that takes the reader's own word, in the preferences. */
  #guardSkip(event: MouseEvent): void {
    const { $, preferences } = this.#game;
    const isSkip = (node: EventTarget): boolean => node instanceof HTMLElement && node.dataset.dialogAction === "skip";
    if (preferences.skipUnread || !event.composedPath().some(isSkip)) return;
    event.stopPropagation();
    this.#game.shareReadMarks();
    // On an unread line that is still being typed, there is at least the typing to skip.
    if (!$.dialog.skipRead() && $.dialog.isTyping()) $.dialog.next();
    if ($.dialog.isOpen() && $.dialog.choices().length === 0) this.#tell("unread");
  }

  /** Tells the reader once when their place stops going where Continue looks for it. */
  #autosave(): void {
    const outcome = this.#game.autosave();
    if (!outcome || outcome === this.#autosaved || document.hidden) return;
    this.#autosaved = outcome;
    if (outcome === "aside") this.#tell("otherTab");
    if (outcome === "failed") this.#tellNotSaved(AUTOSAVE);
  }

  #ended(reason: EndReason): void {
    const { $ } = this.#game;
    this.#game.shareReadMarks();
    // A load ends the old run too, and by now the new one has begun.
    if ($.story.running()) return;
    this.#finished = reason === "end" || reason === "skipped";
    if (reason === "error" || reason === "missing" || reason === "loop") this.#tellFault();
    this.#menu.element.close();
    this.#glass.close();
    this.#draw();
  }

  #tell(word: Word, detail = ""): void {
    clearTimeout(this.#noticeTimer);
    this.#notice.textContent = `${this.#game.say(word)} ${detail}`.trim();
    this.#noticeTimer = setTimeout(() => this.#notice.replaceChildren(), noticeMs(this.#notice.textContent));
  }

  #tellFault(): void {
    const fault = this.#game.$.dialog.problems().at(-1);
    this.#tell("broken", fault && describeFinding(fault));
  }

  #tellNotSaved(slot: string): void {
    this.#tell(this.#game.storage.isNewer(`slot:${slot}`) ? "keptNewer" : "notSaved");
  }

  #begin(): void {
    const begin = (): void => {
      if (!this.#game.begin()) this.#tellFault();
      this.#draw();
    };
    if (this.#game.storage.slot(AUTOSAVE)) ask(this.#game, "replaceAutosave", "startOver", begin);
    else begin();
  }

  #save(slot: string): void {
    if (this.#game.save(slot)) this.#tell("saved");
    else this.#tellNotSaved(slot);
  }

  #load(slot: string): void {
    if (!this.#game.load(slot)) this.#tell("notLoaded");
    this.#draw();
  }

  #hideText(): void {
    document.body.classList.add("unobscured");
    this.#glass.replaceChildren(button(this.#game.say("showText"), () => this.#glass.close()));
    this.#glass.ariaLabel = this.#game.say("hideText");
    this.#game.pauseFor(this.#glass);
  }

  #draw(): void {
    const { $, novel, storage } = this.#game;
    const playing = $.story.running();
    const { title, subtitle, cover, credits } = novel;
    // Drawing the same screen anew would restart its entrance, and take the focus from its button.
    const wanted = JSON.stringify([
      [playing, this.#finished, storage.isTaken(AUTOSAVE), $.i18n.lang(), cover],
      [title, subtitle, credits].map((text) => text && $.dialog.localize(text)),
    ]);
    if (wanted !== this.#drawn) this.#screen.replaceChildren(playing ? this.#tools() : this.#between());
    this.#drawn = wanted;
    if (this.#menu.element.open) return;
    if (playing && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    // At the end nothing has the focus, or the key that turned the last page would press it.
    if (!playing && !this.#finished && !this.#screen.contains(document.activeElement)) {
      this.#screen.querySelector("button")?.focus();
    }
  }

  #between(): HTMLElement {
    const { novel, say, storage } = this.#game;
    const begin = button(say("begin"), () => this.#begin());
    if (this.#finished) {
      const toTitle = button(say("toTitle"), () => {
        this.#finished = false;
        this.#draw();
      });
      return endScreen(this.#game, [begin, toTitle]);
    }
    const pages: MenuPage[] = novel.credits ? ["load", "preferences", "credits"] : ["load", "preferences"];
    return titleScreen(this.#game, [
      ...(storage.slot(AUTOSAVE) ? [button(say("resume"), () => this.#load(AUTOSAVE))] : []),
      begin,
      ...pages.map((page) => button(say(page), () => this.#menu.open(page))),
    ]);
  }

  #tools(): HTMLElement {
    const { $, novel, say } = this.#game;
    const tool = (word: Word, action: () => void): HTMLElement => {
      const made = button("", action);
      made.dataset.icon = word;
      // A clicked button that kept the focus would swallow the next Space.
      made.onmousedown = (event) => event.preventDefault();
      // The runtime takes these keys from a page's buttons, which it supposes to have opened the dialog.
      made.onkeydown = (event) => {
        if (/^(Enter|NumpadEnter|Space|Tab)$/.test(event.code)) event.stopPropagation();
      };
      return Object.assign(made, { title: say(word), ariaLabel: say(word) });
    };
    const fillScreen = (): void =>
      void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    return element(
      "div",
      "tools",
      element("h1", "unseen", $.dialog.localize(novel.title)),
      tool("quickSave", () => this.#save(QUICK_SAVE)),
      tool("hideText", () => this.#hideText()),
      document.fullscreenEnabled ? tool("fullScreen", fillScreen) : "",
      tool("menu", () => this.#menu.open("save")),
    );
  }
}

export function startPlayer(ink?: StoryFormat): void {
  guardPresses();
  new Player(JSON.parse(document.getElementById("novel")?.textContent ?? ""), ink);
}
