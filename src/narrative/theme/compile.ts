import { cleanText } from "../../text/decode.ts";
import type { Finding } from "../../text/findings.ts";
import { type Message, message } from "../../text/message.ts";
import type { ReadFile } from "../runtime/files.ts";
import { assetPath, besideFile } from "../script/paths.ts";
import { DEFAULT_CSS, DEFAULT_SLOTS, defaultMarkup, FITTINGS_CSS } from "./default.ts";
import { type FileReport, faultsIn } from "./faults.ts";
import { elementsOf, parseRml, type RmlElement, writeRml } from "./rml.ts";
import {
  assignIds,
  checkRoles,
  choiceSlot,
  choiceTemplateOf,
  fillSlots,
  isSlotCount,
  MOST_SLOTS,
  withRole,
} from "./roles.ts";
import { makeSafe } from "./safe.ts";
import { outsideStory, Sheets, type ThemeAsset } from "./sheet.ts";

export interface ThemeSpec {
  /** Markup, or the path of a file. Left out, the default markup. */
  rml?: string | undefined;
  /** A sheet, or the path of a file. Left out, the sheets that the markup links; failing those, the default. */
  rcss?: string | undefined;
  /** From 1 to 64. */
  choiceSlots?: number | undefined;
  /** The markup of one choice; `{index}` counts from 0 and `{n}` from 1. */
  choiceTemplate?: string | undefined;
}

/** Safe to draw: no script, only known attributes, styles in CSS, and paths from the story's root. */
export interface Theme {
  body: RmlElement;
  sheets: Pick<Sheets, "rules" | "fonts" | "written">;
  choiceSlots: number;
  /** A slot beyond the theme's own, for a menu that has more options. */
  extraSlot(index: number): RmlElement;
  /** Whether the template numbers the very element that takes an option's text. */
  numbered: boolean;
}

interface Source {
  text: string;
  faults: FileReport;
}

const LARGEST_FILE = 200_000;
const TOO_LARGE = message("storyTheme.too-large", { most: LARGEST_FILE });

export function compileTheme(
  name: string,
  spec: ThemeSpec,
  read: ReadFile,
): { theme: Theme | null; findings: Finding<Message>[]; assets: ThemeAsset[] } {
  const sheets = new Sheets(name);
  const { assets } = sheets;
  const findings: Finding<Message>[] = [];
  const failed = (): boolean => findings.some(({ severity }) => severity === "error");
  const open = (file: string, text: string, code: string): Source | undefined => {
    const faults = faultsIn(file, text, findings);
    if (text.length > LARGEST_FILE) faults.error(code, 0, TOO_LARGE);
    return text.length > LARGEST_FILE ? undefined : { text, faults };
  };
  const load = (path: string, code: string, blame = faultsIn(path, "", findings), at = 0): Source | undefined => {
    const text = read(path);
    if (text === null) blame.error(code, at, message("storyTheme.unreadable", { path }));
    else if (typeof text === "string") return open(path, text, code);
    else faultsIn(path, "", findings).error(code, 0, text);
    return undefined;
  };
  const { rml = writeRml(defaultMarkup()), rcss, choiceTemplate } = spec;
  const markup = rml.includes("<")
    ? open(`${name}.rml`, cleanText(rml), "DIALOG_RML_MISSING")
    : load(rml, "DIALOG_RML_MISSING");
  if (!markup) return { theme: null, findings, assets };
  const { faults } = markup;
  const top = parseRml(markup.text, (at, said) => faults.error("DIALOG_RML_TAG", at, said));
  const elements = elementsOf(top);
  const body = elements.find(({ tag }) => tag === "body");
  if (elements[1]?.tag !== "rml" || !body) {
    faults.error("DIALOG_RML_ROOT", elements[1]?.at ?? 0, message("storyTheme.no-body"));
  }
  checkRoles(body ?? top, faults);

  const alreadyLinked = new Set<string>();
  for (const { tag, attributes, children, at, contentAt } of elements) {
    if (tag === "script" || Object.keys(attributes).some((attribute) => attribute.startsWith("on"))) {
      faults.warning("DIALOG_SCRIPT", at, message("storyTheme.script"));
    }
    if (tag === "style") {
      const css = children.join("").replace(/<!\[CDATA\[|\]\]>/g, (mark) => " ".repeat(mark.length));
      sheets.add(css, contentAt, faults);
    }
    const linked = tag === "link" && /^text\/r?css$/.test(attributes.type ?? "text/rcss") && attributes.href;
    // A sheet given outright replaces the linked ones, so that a theme's files can also be passed as text.
    if (!linked || rcss !== undefined) continue;
    if (assetPath(faults.file, linked) === null) {
      faults.error("DIALOG_RCSS_MISSING", at, outsideStory(linked));
      continue;
    }
    const path = besideFile(faults.file, linked);
    if (alreadyLinked.has(path)) continue;
    alreadyLinked.add(path);
    const sheet = load(path, "DIALOG_RCSS_MISSING", faults, at);
    if (sheet) sheets.add(sheet.text, 0, sheet.faults);
  }
  if (rcss !== undefined) {
    const inline = /[{}]|^\s*$/.test(rcss);
    const sheet = inline
      ? open(`${name}.rcss`, cleanText(rcss), "DIALOG_RCSS_MISSING")
      : load(rcss, "DIALOG_RCSS_MISSING");
    if (sheet) sheets.add(sheet.text, 0, sheet.faults);
  }
  // Everything in RCSS starts inline, so a sheet that places nothing can only be meant to restyle the default.
  if (!sheets.placesElements) sheets.rules.unshift(DEFAULT_CSS);
  else if (spec.rml === undefined) sheets.rules.unshift(FITTINGS_CSS);

  const choiceSlots = spec.choiceSlots ?? Math.min(MOST_SLOTS, Math.max(DEFAULT_SLOTS, withRole(top, "choice").length));
  const template = choiceTemplateOf(top, choiceTemplate);
  const sample = parseRml(template, (_, said) => faults.error("DIALOG_RML_TAG", 0, said));
  if (!isSlotCount(choiceSlots) || withRole(sample, "choice").length !== 1) {
    faults.error("DIALOG_SLOTS", 0, message("storyTheme.slots"));
  }
  if (!body) return { theme: null, findings, assets };
  if (!failed()) fillSlots(body, choiceSlots, choiceTemplate);
  makeSafe(body, sheets, faults);
  assignIds(body);
  const extraSlot = (index: number): RmlElement => {
    const slot = choiceSlot(template, index);
    makeSafe(slot, sheets, faultsIn(faults.file, "", []));
    return slot;
  };
  const [label] = [...withRole(sample, "choice-text"), ...withRole(sample, "choice")];
  const numbered = label?.children.some((child) => typeof child === "string" && /\{(n|index)\}/.test(child)) ?? false;
  return { theme: failed() ? null : { body, sheets, choiceSlots, extraSlot, numbered }, findings, assets };
}
