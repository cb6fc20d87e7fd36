import { domTag } from "../theme/tags.ts";
import type { AssetUrl } from "./assets.ts";
import { createElement, type LoadTheme } from "./theme-mount.ts";
import { ThemePictures } from "./theme-pictures.ts";

const MOST_WARNINGS = 50;

/** Loads any theme, with its pictures and fonts, and warns of what this browser cannot draw. */
export function themeLoader(url: AssetUrl): LoadTheme {
  const pictures = new ThemePictures(url);
  return ({ sheets }, warn) => {
    const sheet = new CSSStyleSheet();
    pictures.withUrls(sheets.rules.join("\0"), (css) => {
      sheet.replaceSync("");
      for (const rule of css.split("\0").filter(Boolean)) {
        try {
          sheet.insertRule(rule, sheet.cssRules.length);
        } catch {
          warn({ file: "rcss" }, `The browser cannot read the rule "${rule.split("{")[0]?.trim()}".`);
        }
      }
    });
    const unknown = sheets.written.filter(({ name, value }) => !CSS.supports(`(${name}: ${value})`));
    for (const { name, faults, at } of unknown.slice(0, MOST_WARNINGS)) {
      warn({ file: faults.file, ...faults.place(at) }, `The browser knows no "${name}", or not this value of it.`);
    }
    // A shadow root ignores @font-face, so the fonts go on the document.
    const fonts = sheets.fonts.map(({ family, path, ...descriptors }) => {
      const font = new FontFace(family, `url("${url(path)}")`, descriptors);
      font.load().catch(() => warn({ file: path }, `The font "${family}" did not load.`));
      document.fonts.add(font);
      return font;
    });
    return {
      sheet,
      create(tag, { style, src, ...plain }) {
        const made = createElement(domTag(tag), plain);
        // A strict Content-Security-Policy forbids the attribute, but not the same through the object model.
        if (style) pictures.withUrls(style, (cssText) => Object.assign(made.style, { cssText }));
        if (src) pictures.withPicture(src, (address) => made.setAttribute("src", address));
        return made;
      },
      dispose() {
        for (const font of fonts) document.fonts.delete(font);
      },
    };
  };
}
