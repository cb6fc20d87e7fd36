import type { Core } from "../runtime/core.ts";
import type { AssetUrl } from "./assets.ts";
import { backlogPanel } from "./backlog.ts";
import { canDrawThemes, drawCaptionMenu, dressAsCaption } from "./caption.ts";
import { element, setText, sheetOf } from "./dom.ts";
import { Panel } from "./panel.ts";
import { SceneryView } from "./scenery.ts";
import { BASE_CSS } from "./styles.ts";
import { type LoadTheme, ThemeMount } from "./theme-mount.ts";

/** Shows a runtime in a shadow root. It holds no story state: each change is drawn from the runtime's own. */
export class View {
  readonly stage = element("div", "r2d-stage");
  readonly shadow: ShadowRoot;
  panel: Panel | null = null;
  readonly #core: Core;
  readonly #url: AssetUrl;
  readonly #loadTheme: LoadTheme;
  readonly #passive: boolean;
  readonly #scenery: SceneryView;
  readonly #themeLayer = element("div", "r2d-layer r2d-theme");
  readonly #live = element("div", "r2d-live");
  /** Apart from the line, which would otherwise be read out again when its menu comes up. */
  readonly #liveMenu = element("div", "r2d-live");
  readonly #baseSheet = canDrawThemes() ? sheetOf(BASE_CSS) : null;
  readonly #resizes = new ResizeObserver(() => this.panel?.fit());
  readonly #unsubscribe: (() => void)[];
  #backlog: HTMLElement | null = null;

  constructor(core: Core, host: HTMLElement, url: AssetUrl, loadTheme: LoadTheme, passive: boolean) {
    this.#core = core;
    this.#url = url;
    this.#loadTheme = loadTheme;
    this.#passive = passive;
    this.#scenery = new SceneryView(core, url);
    this.#live.ariaLive = "polite";
    this.#live.ariaAtomic = "true";
    this.#liveMenu.role = "status";
    this.#themeLayer.setAttribute("part", "dialog");
    this.stage.append(this.#live, this.#liveMenu);
    if (this.#baseSheet) this.stage.prepend(this.#scenery.element, this.#themeLayer);
    else dressAsCaption(this.stage);
    // A shadow root cannot be detached, so a second runtime on the same element takes over the first one's.
    this.shadow = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.shadow.replaceChildren(element("slot", ""), this.stage);
    this.#resizes.observe(this.stage);
    core.view = "dom";
    this.#unsubscribe = [
      core.events.on("change", () => this.#draw()),
      core.events.on("effect", (effect) => this.#scenery.effect(effect)),
    ];
    this.#draw();
  }

  /** Which option an element belongs to; -1 for none. */
  slotIndex(target: Element): number {
    return this.panel?.slotIndex(target) ?? [...this.#liveMenu.children].indexOf(target);
  }

  dispose(): void {
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
    this.#resizes.disconnect();
    this.panel?.mount.dispose();
    this.stage.remove();
    this.#core.view = "headless";
  }

  #draw(): void {
    const { backlog, i18n, reader } = this.#core;
    const { showing, typewriter } = reader;
    this.#drawTheme();
    this.stage.lang = i18n.lang();
    const blocking = showing !== null || (reader.waiting.size > 0 && this.#core.input.locked());
    this.stage.classList.toggle("r2d-listening", !this.#passive && blocking);
    this.#scenery.draw();
    this.panel?.draw();
    setText(this.#live, [showing?.speakerName, typewriter.page.text].filter(Boolean).join(": "));
    const options = typewriter.typing ? [] : reader.choices;
    if (!this.#baseSheet) drawCaptionMenu(this.#liveMenu, options);
    else setText(this.#liveMenu, options.map(({ index, text }) => `${index + 1}: ${text}`).join("; "));
    this.#themeLayer.inert = backlog.open;
    if (backlog.open === (this.#backlog !== null)) return;
    this.#backlog?.remove();
    this.#backlog = null;
    if (!backlog.open) return;
    const { panel, lines } = backlogPanel(this.#core);
    this.#backlog = this.stage.appendChild(panel);
    lines.scrollTop = lines.scrollHeight;
    if (!this.#passive) lines.focus();
  }

  #drawTheme(): void {
    const { events, themes } = this.#core;
    const theme = themes.current;
    if (!theme || !this.#baseSheet || theme === this.panel?.mount.theme) return;
    const loaded = this.#loadTheme(theme, (place, message) => events.warn("DIALOG_RCSS_UNSUPPORTED", place, message));
    const mount = new ThemeMount(theme, loaded);
    mount.body.classList.toggle("passive", this.#passive);
    this.panel?.mount.dispose();
    this.#themeLayer.append(mount.body);
    const others = this.shadow.adoptedStyleSheets.filter((sheet) => this.panel && sheet !== this.panel.mount.sheet);
    this.shadow.adoptedStyleSheets = [...(others.length > 0 ? others : [this.#baseSheet]), mount.sheet];
    this.panel = new Panel(this.#core, mount, this.#url);
  }
}
