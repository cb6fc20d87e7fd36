import { MAP_URL, placeText, type StoryMap } from "../map/story-map.ts";
import { button } from "../player/button.ts";
import { element, setText, sheetOf } from "../view/dom.ts";
import { onDrag, signButton } from "./controls.ts";
import { FlagTable } from "./flags.ts";
import { MapTab } from "./map-tab.ts";
import type { Session } from "./session.ts";
import { Settings } from "./settings.ts";
import css from "./story-page.css?inline";
import { say } from "./words.ts";

const NARROWEST = 320;

/** The writer's tools, docked beside the story. */
export class Panel {
  readonly #handle = button("", () => this.#open(true), "handle");
  readonly #close = signButton("×", "", () => this.#open(false));
  readonly #position = element("code", "");
  readonly #tabs = (["map", "flags"] as const).map((tab) => {
    const chooser = button("", () => this.#change({ tab }), "tab");
    return { tab, chooser };
  });
  readonly #panel = element("div", "panel");
  readonly #aside = element("aside", "", this.#handle, this.#panel);
  readonly #session: Session;
  readonly #settings: Settings;
  readonly #mapTab: MapTab;
  readonly #flags: FlagTable;
  #map: StoryMap | undefined;
  #request: AbortController | undefined;
  /** The map and the language that the map's tab was last drawn for. */
  #drawn: [StoryMap | undefined, string] = [undefined, ""];
  #facts = "";

  constructor(session: Session, root: ShadowRoot) {
    const { $, novel } = session.game;
    this.#session = session;
    this.#settings = new Settings(novel.id);
    this.#mapTab = new MapTab(session, this.#settings);
    this.#flags = new FlagTable(session);
    const edge = element("div", "edge");
    onDrag(
      edge,
      () => true,
      (x) => this.#change({ width: Math.max(NARROWEST, this.#panel.offsetWidth - x) }),
    );
    const header = element("div", "header", ...this.#tabs.map(({ chooser }) => chooser), this.#position, this.#close);
    this.#panel.append(edge, header, this.#mapTab.element, this.#flags.element);
    root.append(this.#aside);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheetOf(css)];

    const toggle = (event: KeyboardEvent): void => {
      if (event.code !== "F4" || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#open(!this.#settings.values.isOpen);
    };
    addEventListener("keydown", toggle, { capture: true });
    // The story would take these keys for its own. Escape gives them back to it.
    this.#aside.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Escape" && event.target instanceof HTMLElement) event.target.blur();
    };
    // A clicked button that kept the focus would swallow the next Space. The map's cards keep it, for the arrows.
    this.#aside.onmousedown = (event) => {
      if (!(event.target instanceof Element) || !event.target.closest("button:not(.card)")) return;
      event.preventDefault();
      if (root.activeElement instanceof HTMLElement) root.activeElement.blur();
    };
    $.on("line", () => this.#mapTab.follow());
    $.on("change", () => {
      // `change` comes with every letter typed.
      const facts = JSON.stringify([$.story.position(), $.dialog.lineId(), $.story.flags, $.i18n.lang()]);
      if (facts !== this.#facts) queueMicrotask(() => this.#draw());
      this.#facts = facts;
    });
    this.#draw();
  }

  /** After an edit. The server draws up a map only for tools that are open. */
  async fetchMap(): Promise<void> {
    this.#request?.abort();
    if (!this.#settings.values.isOpen) return;
    this.#request = new AbortController();
    try {
      this.#map = await (await fetch(`/${MAP_URL}`, { signal: this.#request.signal })).json();
    } catch {
      // The last map stays, and the page says by itself if the server has stopped.
      return;
    }
    this.#draw();
  }

  #open(isOpen: boolean): void {
    this.#change({ isOpen });
    void this.fetchMap();
    if (isOpen) this.#tabs.find(({ tab }) => tab === this.#settings.values.tab)?.chooser.focus();
  }

  #change(values: Partial<Settings["values"]>): void {
    this.#settings.change(values);
    this.#draw();
    this.#mapTab.reveal();
  }

  #draw(): void {
    const { isOpen, tab: chosen, width } = this.#settings.values;
    const page = document.documentElement;
    page.classList.toggle("with-tools", isOpen);
    page.style.setProperty("--tools-wanted", `${width}px`);
    this.#handle.hidden = isOpen;
    this.#panel.hidden = !isOpen;
    this.#aside.ariaLabel = say("tools");
    this.#handle.title = `${say("tools")} (F4)`;
    setText(this.#handle, say("tools"));
    this.#close.title = this.#close.ariaLabel = say("close");
    for (const { tab, chooser } of this.#tabs) {
      setText(chooser, say(tab));
      chooser.ariaPressed = String(tab === chosen);
    }
    setText(this.#position, placeText(this.#session.game.$.story.position()));
    this.#mapTab.element.hidden = chosen !== "map" || !this.#map;
    this.#flags.element.hidden = chosen !== "flags";
    const [map, lang] = this.#drawn;
    if (isOpen && chosen === "map" && this.#map && (map !== this.#map || lang !== page.lang)) {
      this.#drawn = [this.#map, page.lang];
      this.#mapTab.show(this.#map);
    }
    this.#mapTab.follow();
    this.#flags.draw(this.#map);
  }
}
