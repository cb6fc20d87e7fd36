import type { SourcePosition } from "../runtime/events.ts";
import type { Theme } from "../theme/compile.ts";
import type { RmlElement, RmlNode } from "../theme/rml.ts";
import { domTag } from "../theme/tags.ts";
import type { Assets } from "./assets.ts";

const MOST_WARNINGS = 50;

/** A theme, turned into elements, a style sheet and fonts. */
export class ThemeMount {
  readonly theme: Theme;
  readonly body: HTMLElement;
  readonly sheet = new CSSStyleSheet();
  readonly #assets: Assets;
  readonly #fonts: FontFace[] = [];

  constructor(theme: Theme, assets: Assets, warn: (place: SourcePosition, message: string) => void) {
    this.theme = theme;
    this.#assets = assets;
    this.body = this.#create({ ...theme.body, tag: "div" });
    this.body.classList.add("r2d-body");
    assets.withUrls(theme.sheets.rules.join("\0"), (css) => {
      this.sheet.replaceSync("");
      for (const rule of css.split("\0").filter(Boolean)) {
        try {
          this.sheet.insertRule(rule, this.sheet.cssRules.length);
        } catch {
          warn({ file: "rcss" }, `The browser cannot read the rule "${rule.split("{")[0]?.trim()}".`);
        }
      }
    });
    const unknown = theme.sheets.written.filter(({ name, value }) => !CSS.supports(`(${name}: ${value})`));
    for (const { name, faults, at } of unknown.slice(0, MOST_WARNINGS)) {
      warn({ file: faults.file, ...faults.place(at) }, `The browser knows no "${name}", or not this value of it.`);
    }
    // A shadow root ignores @font-face, so the fonts go on the document.
    for (const { family, path, ...descriptors } of theme.sheets.fonts) {
      const font = new FontFace(family, `url("${assets.url(path)}")`, descriptors);
      font.load().catch(() => warn({ file: path }, `The font "${family}" did not load.`));
      document.fonts.add(font);
      this.#fonts.push(font);
    }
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
    for (const font of this.#fonts) document.fonts.delete(font);
  }

  #create({ tag, attributes, children }: RmlElement): HTMLElement {
    const made = document.createElement(domTag(tag));
    const { style, src, ...plain } = attributes;
    if (made instanceof HTMLButtonElement) made.type = "button";
    if (made instanceof HTMLImageElement) made.alt = "";
    for (const [name, value] of Object.entries(plain)) made.setAttribute(name, value);
    // A strict Content-Security-Policy forbids the attribute, but not the same through the object model.
    if (style) this.#assets.withUrls(style, (cssText) => Object.assign(made.style, { cssText }));
    if (src) this.#assets.withPicture(src, (url) => made.setAttribute("src", url));
    made.append(...this.build(children));
    return made;
  }
}
