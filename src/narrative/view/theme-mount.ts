import type { SourcePosition } from "../runtime/events.ts";
import type { Theme } from "../theme/compile.ts";
import type { RmlElement, RmlNode } from "../theme/rml.ts";
import { sheetOf } from "./dom.ts";

/** What a theme needs of the document: its style sheet, and its elements with their pictures. */
export interface LoadedTheme {
  sheet: CSSStyleSheet;
  create(tag: string, attributes: Record<string, string>): HTMLElement;
  dispose?(): void;
}

export type LoadTheme = (theme: Theme, warn: (place: SourcePosition, message: string) => void) => LoadedTheme;

export function createElement(tag: string, attributes: Record<string, string>): HTMLElement {
  const made = document.createElement(tag);
  if (made instanceof HTMLButtonElement) made.type = "button";
  if (made instanceof HTMLImageElement) made.alt = "";
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** The default theme has no pictures or fonts, and nothing in it needs checking. */
export const loadDefaultTheme: LoadTheme = ({ sheets }) => ({
  sheet: sheetOf(sheets.rules.join("")),
  create: createElement,
});

/** A theme, turned into elements. */
export class ThemeMount {
  readonly theme: Theme;
  readonly body: HTMLElement;
  readonly sheet: CSSStyleSheet;
  readonly #loaded: LoadedTheme;

  constructor(theme: Theme, loaded: LoadedTheme) {
    this.theme = theme;
    this.#loaded = loaded;
    this.sheet = loaded.sheet;
    this.body = this.#create({ ...theme.body, tag: "div" });
    this.body.classList.add("r2d-body");
  }

  role(name: string, within = this.body): HTMLElement | undefined {
    return this.all(name, within)[0];
  }

  all(name: string, within = this.body): HTMLElement[] {
    const selector = `[data-dialog-role="${name}"]`;
    return [...(within.matches(selector) ? [within] : []), ...within.querySelectorAll<HTMLElement>(selector)];
  }

  build(nodes: RmlNode[]): (Node | string)[] {
    return nodes.map((node) => (typeof node === "string" ? node : this.#create(node)));
  }

  dispose(): void {
    this.body.remove();
    this.#loaded.dispose?.();
  }

  #create({ tag, attributes, children }: RmlElement): HTMLElement {
    const made = this.#loaded.create(tag, attributes);
    made.append(...this.build(children));
    return made;
  }
}
