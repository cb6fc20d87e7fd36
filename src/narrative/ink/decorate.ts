import { element, sheetOf } from "../view/dom.ts";
import type { Phrase, RichText } from "./html.ts";
import { INK_CSS } from "./styles.ts";

export interface Link {
  address: string;
  label: string;
  newTab: boolean;
}

interface MenuOption extends RichText {
  classes: string[];
  /** False for one that is shown and cannot be taken. */
  offered: boolean;
}

const role = (name: string): string => `[data-dialog-role="${name}"]`;
const classesOf = ({ styles }: Phrase): string[] => styles.map((style) => `r2d-${style}`);

let sheet: CSSStyleSheet | undefined;

function adoptStyles(root: HTMLElement): void {
  const shadow = root.getRootNode();
  sheet ??= sheetOf(INK_CSS);
  if (!(shadow instanceof ShadowRoot) || shadow.adoptedStyleSheets.includes(sheet)) return;
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
}

function styleLetters(root: HTMLElement, phrases: Phrase[]): void {
  const classes = phrases.flatMap((phrase) => Array<string[]>(phrase.text.length).fill(classesOf(phrase)));
  let offset = 0;
  for (const letter of root.querySelectorAll("r2d-letter")) {
    letter.classList.add(...(classes[offset] ?? []));
    offset += letter.textContent.length;
  }
}

const labelOf = (button: Element): Element => button.querySelector(role("choice-text")) ?? button;

/** Returns the step that gives the button back as it was, for the next menu. */
function styleOption(button: Element, { text, phrases, classes }: MenuOption, before = ""): () => void {
  const label = labelOf(button);
  const added = classes.filter((name) => !button.classList.contains(name));
  const parts = phrases.map((phrase) => {
    const part = document.createElement("r2d-phrase");
    return Object.assign(part, { className: classesOf(phrase).join(" "), textContent: phrase.text });
  });
  button.classList.add(...added);
  // One child, since a theme may lay a label's children out as a row or a column.
  const whole = document.createElement("r2d-phrase");
  whole.append(before, ...parts);
  label.replaceChildren(whole);
  return () => {
    button.classList.remove(...added);
    label.textContent = before + text;
  };
}

/** A copy of one of the theme's buttons, which the view does not know, and so never highlights or takes. */
function unclickable(model: Element, option: MenuOption): Element | undefined {
  const copy = model.cloneNode(true);
  if (!(copy instanceof HTMLElement)) return undefined;
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  copy.classList.remove("focused");
  Object.assign(copy, { tabIndex: -1, ariaDisabled: "true" });
  styleOption(copy, { ...option, classes: [...option.classes, "unclickable"] });
  return copy;
}

function styleMenu(root: HTMLElement, menu: MenuOption[]): (() => void)[] {
  const buttons = [...root.querySelectorAll(role("choice"))];
  const [model] = buttons;
  const copies = menu.map((option) => (model && !option.offered ? unclickable(model, option) : undefined));
  let last: Element | undefined;
  return menu.flatMap((option, place) => {
    const copy = copies[place];
    const button = copy ?? buttons.shift();
    if (!button) return [];
    if (copy && last) last.after(copy);
    else if (copy) model?.before(copy);
    last = button;
    if (copy) return () => copy.remove();
    // A theme may put its own number before the words.
    const shown = labelOf(button).textContent;
    return styleOption(button, option, shown.slice(0, shown.length - option.text.length));
  });
}

/** The reader sees where a link leads, and follows it or not: a story opens no page by itself. */
function anchor({ address, label, newTab }: Link): HTMLElement {
  const made = Object.assign(element("a", ""), { href: address, rel: "noopener noreferrer", dir: "auto" });
  const place = address.includes(":") ? made.host || made.pathname : address;
  made.textContent = label ? `${label} (${place})` : place;
  if (newTab) made.target = "_blank";
  made.onclick = (event) => {
    event.stopPropagation();
    // A link that kept the focus would swallow the next Space.
    made.blur();
  };
  return made;
}

/** Adds what only ink has to a line that the view has drawn. Returns the step that takes it away. */
export function decorate(root: HTMLElement, phrases: Phrase[], menu: MenuOption[], links: Link[]): () => void {
  adoptStyles(root);
  styleLetters(root, phrases);
  const removals = root.querySelector(`${role("choices")}:not(.hidden)`) ? styleMenu(root, menu) : [];
  const row = element("div", "r2d-links", ...links.map(anchor));
  if (links.length > 0) root.append(row);
  return () => {
    row.remove();
    for (const remove of removals) remove();
  };
}
