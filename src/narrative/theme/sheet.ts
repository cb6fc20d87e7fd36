import { type Message, message } from "../../text/message.ts";
import { assetPath } from "../script/paths.ts";
import type { Surroundings, ThemePicture } from "./decorators.ts";
import type { FileReport } from "./faults.ts";
import { translateDeclaration } from "./properties.ts";
import { type Block, type Declaration, parseRcss, splitOutside, unquote } from "./rcss.ts";
import { domTag } from "./tags.ts";

export interface Font {
  family: string;
  path: string;
  weight: string;
  style: string;
  unicodeRange: string;
}

/** A file that a theme names, with a way to complain at the place that names it. */
export interface ThemeAsset {
  kind: "font" | "picture";
  path: string;
  faults: FileReport;
  at: number;
}

export function outsideStory(written: string): Message {
  return message("storyTheme.outside-story", { written });
}

const BODY = /^(?:body|:root)(?![\w-])/;

function scoped(selector: string): string {
  const css = selector
    .replace(BODY, ".r2d-body")
    .replace(/\[[^\]]*\]|\([^)]*\)|(^|[\s>+~])([a-z][\w-]*)/gi, (part, before: string, tag?: string) =>
      tag ? before + domTag(tag.toLowerCase()) : part,
    )
    .replace(/:focus(?![\w-])/g, ":focus-within");
  // The second half keeps a selector such as `body + *` from reaching the stage around the theme.
  return BODY.test(selector) && !/^\S+\s*[+~]/.test(selector) ? css : `:where(.r2d-body) ${css}`;
}

/** Gathers a theme's sheets as CSS rules for its shadow root. */
export class Sheets {
  readonly rules: string[] = [];
  readonly fonts: Font[] = [];
  readonly assets: ThemeAsset[] = [];
  /** The author's declarations as CSS, for the view to ask whether the browser knows them. */
  readonly written: { name: string; value: string; faults: FileReport; at: number }[] = [];
  placesElements = false;
  readonly #sprites = new Map<string, ThemePicture>();
  readonly #themeName: string;

  constructor(themeName: string) {
    this.#themeName = themeName;
  }

  add(source: string, offset: number, faults: FileReport): void {
    const top = parseRcss(source, offset, (at, said) => faults.error("DIALOG_RCSS_SYNTAX", at, said));
    for (const { at } of top.declarations) {
      faults.error("DIALOG_RCSS_SYNTAX", at, message("storyTheme.property-outside-rule"));
    }
    for (const block of top.blocks) if (block.head.startsWith("@spritesheet")) this.#spritesheet(block, faults);
    this.rules.push(...top.blocks.flatMap((block) => this.#block(block, faults)));
  }

  /** A `style` attribute. */
  inline(source: string, at: number, faults: FileReport): string {
    const { declarations } = parseRcss(source, 0, (_, said) => faults.error("DIALOG_RCSS_SYNTAX", at, said));
    const placed = declarations.map((declaration) => ({ ...declaration, at }));
    return this.#declarations(placed, faults);
  }

  picture(name: string, at: number, faults: FileReport): ThemePicture | undefined {
    const path = this.#sprites.has(name) ? undefined : this.#asset("picture", name, at, faults);
    return path === undefined ? this.#sprites.get(name) : { path };
  }

  #asset(kind: ThemeAsset["kind"], written: string, at: number, faults: FileReport): string | undefined {
    const path = assetPath(faults.file, written);
    if (path !== null) this.assets.push({ kind, path, at, faults });
    else faults.warning("DIALOG_URL", at, outsideStory(written));
    return path ?? undefined;
  }

  #surroundings(at: number, faults: FileReport): Surroundings {
    return {
      picture: (name) => this.picture(name, at, faults),
      cannotDraw: (feature) =>
        faults.warning("DIALOG_RCSS_UNSUPPORTED", at, message("storyTheme.no-effect", { feature })),
    };
  }

  #declarations(declarations: Declaration[], faults: FileReport): string {
    const css = declarations.flatMap(({ name, value, at }) => {
      const translated = translateDeclaration(name, value, this.#surroundings(at, faults));
      return translated.map(([name, value]) => ({ name, value, faults, at }));
    });
    for (const declaration of css) this.written.push(declaration);
    return css.map(({ name, value }) => `${name}: ${value};`).join(" ");
  }

  #block(block: Block, faults: FileReport): string[] {
    const { head, blocks, at } = block;
    const [, rule, parameters = ""] = /^@([\w-]+)\s*(.*)$/s.exec(head) ?? [];
    const { cannotDraw } = this.#surroundings(at, faults);
    const inner = (): string[] => blocks.flatMap((child) => this.#block(child, faults));
    if (/[\\{}]|url\(/i.test(head)) cannotDraw(head);
    else if (rule === undefined) return this.#rule(block, faults);
    else if (rule === "font-face") this.#font(block, faults);
    else if (rule === "keyframes") {
      const frames = blocks.filter((frame) => /^[\w\s,.%]+$/.test(frame.head));
      const css = frames.map((frame) => `${frame.head} { ${this.#declarations(frame.declarations, faults)} }`);
      return [`${head} { ${css.join(" ")} }`];
    } else if (rule === "media") {
      const [, theme] = /^\(\s*theme\s*:\s*([\w-]+)\s*\)$/.exec(parameters) ?? [];
      if (theme) return theme === this.#themeName ? inner() : [];
      const ofStage = /width|height|aspect-ratio|orientation/.test(parameters);
      if (/theme\s*:/.test(parameters)) cannotDraw(head);
      else return [`@${ofStage ? "container" : "media"} ${parameters.replace(/dp\b/g, "px")} { ${inner().join(" ")} }`];
    } else if (rule !== "spritesheet") cannotDraw(`@${rule}`);
    return [];
  }

  #rule({ head, declarations, blocks }: Block, faults: FileReport): string[] {
    for (const nested of blocks) this.#surroundings(nested.at, faults).cannotDraw(`${head} { ${nested.head} {} }`);
    this.placesElements ||= declarations.some(
      ({ name, value }) => name === "position" || (name === "display" && value !== "none"),
    );
    const selectors = splitOutside(head, ",");
    const rule = (target: string, list: Declaration[]): string[] =>
      list.length > 0 ? [`${target} { ${this.#declarations(list, faults)} }`] : [];
    const onBody = selectors.some((selector) => selector === "body" || selector === ":root");
    // Variables go on the host element, where the page's own rules outrank them.
    const isVariable = ({ name }: Declaration): boolean => onBody && name.startsWith("--");
    const rest = declarations.filter((declaration) => !isVariable(declaration));
    const sizes = onBody ? rest.filter(({ name, value }) => name === "font-size" && !/em\b|%/.test(value)) : [];
    const rem = sizes.map((size) => ({ ...size, name: "--r2d-rem" }));
    const raised = rest.some(({ name }) => name === "z-index") ? selectors.map(scoped).join(", ") : "";
    return [
      ...rule(":host", declarations.filter(isVariable)),
      ...rule(".r2d-body", rem),
      // In RCSS z-index needs no positioning. The layer lets any `position` of the theme's own win.
      ...(raised ? [`@layer hints { ${raised} { position: relative; } }`] : []),
      ...rule(selectors.map(scoped).join(", "), rest),
    ];
  }

  #font({ declarations, at }: Block, faults: FileReport): void {
    const read = (name: string): Declaration | undefined => declarations.findLast((entry) => entry.name === name);
    const family = read("font-family");
    const src = read("src");
    if (!family || !src) {
      faults.error("DIALOG_RCSS_SYNTAX", at, message("storyTheme.incomplete-font"));
      return;
    }
    const written = /url\(([^)]*)\)/i.exec(src.value)?.[1] ?? splitOutside(src.value, ",")[0] ?? "";
    const path = this.#asset("font", unquote(written), src.at, faults);
    if (path === undefined) return;
    this.fonts.push({
      family: unquote(family.value),
      path,
      weight: read("font-weight")?.value ?? "normal",
      style: read("font-style")?.value ?? "normal",
      unicodeRange: read("unicode-range")?.value ?? "U+0-10FFFF",
    });
  }

  #spritesheet({ declarations }: Block, faults: FileReport): void {
    const src = declarations.find(({ name }) => name === "src");
    const path = src && this.#asset("picture", unquote(src.value), src.at, faults);
    for (const { name, value } of declarations) {
      const region = value.split(/\s+/).map(Number.parseFloat);
      if (path && region.length === 4 && region.every(Number.isFinite)) this.#sprites.set(name, { path, region });
    }
  }
}
