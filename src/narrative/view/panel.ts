import { isCode, message, say } from "../../text/message.ts";
import type { Core } from "../runtime/core.ts";
import type { Choice } from "../runtime/dialog/line.ts";
import type { Showing } from "../runtime/dialog/showing.ts";
import { SLOTS } from "../script/ir.ts";
import type { AssetUrl } from "./assets.ts";
import { setShown, setText } from "./dom.ts";
import { Letters } from "./letters.ts";
import type { ThemeMount } from "./theme-mount.ts";

interface ChoiceSlot {
  button: HTMLElement;
  label: HTMLElement;
  prefix: string;
}

/** Draws the current line into a theme's elements, which it knows only by their roles. */
export class Panel {
  readonly mount: ThemeMount;
  readonly #core: Core;
  readonly #url: AssetUrl;
  readonly #roles: Record<string, HTMLElement | undefined> = {};
  readonly #slots: ChoiceSlot[] = [];
  readonly #actions: { button: HTMLElement; action: string; unlabelled: boolean }[];
  readonly #rootClass: string;
  #letters: Letters | null = null;
  #focused: HTMLElement | undefined;
  #decorated: unknown;
  #undecorate: (() => void) | undefined;

  constructor(core: Core, mount: ThemeMount, url: AssetUrl) {
    this.mount = mount;
    this.#core = core;
    this.#url = url;
    for (const name of ["root", "text", "choices", "speaker", "portrait", "portrait-image", "continue-indicator"]) {
      this.#roles[name] = mount.role(name);
    }
    this.#rootClass = this.#roles.root?.className ?? "";
    // The live region speaks the whole line; here a screen reader would meet it letter by letter.
    for (const name of ["text", "speaker", "continue-indicator"])
      this.#roles[name]?.setAttribute("aria-hidden", "true");
    this.#roles.choices?.setAttribute("role", "group");
    this.#actions = [...mount.body.querySelectorAll<HTMLElement>("[data-dialog-action]")].map((button) => ({
      button,
      action: button.dataset.dialogAction ?? "",
      unlabelled: button.childNodes.length === 0,
    }));
    this.#bindSlots();
  }

  slotIndex(target: Element): number {
    return this.#slots.findIndex(({ button }) => button.contains(target));
  }

  draw(): void {
    const { backlog, i18n, reader, stage } = this.#core;
    const { showing, typewriter } = reader;
    const { root, text, speaker, "continue-indicator": indicator } = this.#roles;
    setShown(this.mount.body, showing !== null);
    if (!showing || !root) return;
    const choices = typewriter.typing ? [] : reader.choices;
    const decorated = choices.length > 0 ? showing : typewriter.page;
    const changed = decorated !== this.#decorated;
    this.#decorated = decorated;
    if (changed) this.#undecorate?.();
    // Someone who stands on the stage is not pictured a second time beside their words.
    const portrait = showing.line.portrait ?? (stage.figure(showing.speakerId) ? null : showing.portrait);
    const states = {
      typing: typewriter.typing,
      ready: !typewriter.typing,
      "has-speaker": showing.speakerName !== "",
      "has-portrait": portrait !== null,
      "has-choices": choices.length > 0,
      "has-figures": stage.scenery.figures.length > 0,
      "no-text": typewriter.page.text === "",
      auto: reader.auto.on,
      skip: reader.fastForward,
      "backlog-open": backlog.open,
    };
    const active = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
    const className = [this.#rootClass, ...active, `slot-${showing.slot}`, showing.line.style]
      .filter(Boolean)
      .join(" ");
    if (root.className !== className) root.className = className;
    setText(speaker, showing.speakerName);
    setShown(speaker, states["has-speaker"]);
    indicator?.classList.toggle("hidden", typewriter.typing || choices.length > 0);
    this.#drawPortrait({ ...showing, portrait });
    this.#drawChoices(choices);
    for (const { button, action, unlabelled } of this.#actions) {
      const label = `storyView.action-${action}`;
      if (unlabelled && isCode(label)) setText(button, say(message(label), i18n.lang()));
      if (action === "auto" && button instanceof HTMLButtonElement) button.ariaPressed = String(reader.auto.on);
      if (action === "back") button.toggleAttribute("disabled", !reader.canRollBack);
    }
    if (this.#letters?.page !== typewriter.page) {
      this.#letters = new Letters(text, typewriter.page);
      this.fit();
    }
    if (changed) this.#undecorate = showing.line.decorate?.(this.mount.body);
    this.#letters.uncover(typewriter.typing ? typewriter.count : Infinity);
  }

  /** Nobody can scroll a hall's screen, so a page too long for the stage is set smaller. */
  fit(): void {
    const { body } = this.mount;
    const { text } = this.#roles;
    const stage = body.parentElement?.getBoundingClientRect();
    if (!text || !stage?.height) return;
    for (let scale = 10; scale >= 4; scale--) {
      body.style.setProperty("--dialog-fit", `calc(${scale / 10} * var(--dialog-zoom, 1))`);
      if (text.getBoundingClientRect().height <= stage.height * 0.58) return;
    }
  }

  #drawPortrait({ portrait: src, slot, speakerName }: Showing): void {
    const { portrait, "portrait-image": image } = this.#roles;
    setShown(portrait, src !== null);
    setShown(image, src !== null);
    const url = src === null ? null : this.#url(src);
    if (url !== null && image instanceof HTMLImageElement) {
      if (image.getAttribute("src") !== url) image.src = url;
    } else if (url !== null) (image ?? portrait)?.style.setProperty("background", `url("${url}") top / cover`);
    const classes = (portrait ?? image)?.classList;
    for (const name of SLOTS) classes?.toggle(`slot-${name}`, name === slot);
    classes?.toggle("active-speaker", speakerName !== "");
    classes?.toggle("inactive-speaker", speakerName === "");
  }

  #drawChoices(choices: Choice[]): void {
    const { mount } = this;
    const { choices: holder } = this.#roles;
    const { i18n, reader } = this.#core;
    for (let index = this.#slots.length; index < choices.length; index++) {
      this.#slots.at(-1)?.button.after(...mount.build(mount.theme.extraSlot(index).children));
      this.#bindSlots();
    }
    holder?.classList.toggle("hidden", choices.length === 0);
    holder?.classList.toggle("overflowing", choices.length > mount.theme.choiceSlots);
    holder?.setAttribute("aria-label", say(message("storyView.choices"), i18n.lang()));
    this.#slots.forEach(({ button, label, prefix }, index) => {
      const choice = choices[index];
      setShown(button, choice !== undefined);
      setText(label, choice ? prefix + choice.text : "");
      button.classList.toggle("focused", choice !== undefined && index === reader.focus);
    });
    const focused = choices.length > 0 ? this.#slots[reader.focus]?.button : undefined;
    if (focused !== this.#focused) focused?.scrollIntoView({ block: "nearest" });
    this.#focused = focused;
  }

  focusChoice(): void {
    this.#focused?.focus({ preventScroll: true });
  }

  #bindSlots(): void {
    for (const button of this.mount.all("choice").slice(this.#slots.length)) {
      const label = this.mount.role("choice-text", button) ?? button;
      button.tabIndex = 0;
      if (!(button instanceof HTMLButtonElement)) button.role = "button";
      this.#slots.push({ button, label, prefix: this.mount.theme.numbered ? (label.textContent ?? "") : "" });
    }
  }
}
