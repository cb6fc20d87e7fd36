import { findLanguage } from "../../text/language.ts";
import { type KeyIn, translator } from "../../text/translator.ts";
import type { BrowserRuntime } from "../browser.ts";
import type { Novel } from "./novel.ts";
import { NovelStorage, type Preferences } from "./storage.ts";

const t = translator("storyPlayer");
export type Word = KeyIn<"storyPlayer">;

export const AUTOSAVE = "auto";
export const QUICK_SAVE = "quick";
/** The end of the speed slider, where text appears at once. */
export const INSTANT_SPEED = 100;
/** A browser gives a site about 5 MB, for all its slots. */
const SAVED_BACKLOG = 150;

/** A novel's runtime together with what the browser remembers of it. */
export class NovelGame {
  readonly $: BrowserRuntime;
  readonly novel: Novel;
  readonly storage: NovelStorage;
  readonly preferences: Preferences;
  readonly #stage: HTMLElement;

  constructor(runtime: BrowserRuntime, novel: Novel, stage: HTMLElement) {
    this.#stage = stage;
    this.$ = runtime;
    this.novel = novel;
    this.storage = new NovelStorage(novel.title);
    this.preferences = this.storage.preferences();
    for (const id of this.storage.readMarks()) runtime.dialog.markRead(id);
    this.readFiles();
  }

  readonly say = (word: Word): string => t(word, {}, this.$.i18n.lang());

  /** For dates and numbers. A story's own language may be any name at all, which `Intl` would refuse. */
  interfaceLanguage(): string {
    return findLanguage(this.$.i18n.lang()) ?? "en";
  }

  languages(): string[] {
    return [...new Set([this.novel.lang ?? [], this.$.i18n.languages()].flat())];
  }

  themes(): string[] {
    const onDisk = Object.keys(this.novel.files).flatMap(
      (path) => /^ui\/dialog\/([^/]+)\.(?:rml|rcss)$/.exec(path)?.[1] ?? [],
    );
    return [...new Set(["default", ...onDisk])];
  }

  theme(): string {
    return [this.preferences.theme, this.novel.theme].find((name) => name && this.themes().includes(name)) ?? "default";
  }

  /** Takes in the dictionaries and the look, which the title screen needs before any script has played. */
  readFiles(): void {
    this.$.i18n.source(this.novel.lang);
    for (const [path, json] of Object.entries(this.novel.files)) {
      const lang = /^i18n\/([^/]+)\.json$/.exec(path)?.[1];
      const broken = this.novel.live?.findings.some(
        ({ file, severity }) => severity === "error" && file.endsWith(path),
      );
      if (lang && !broken) this.$.i18n.add(lang, JSON.parse(json));
    }
    this.#apply();
  }

  prefer(change: Partial<Preferences>): void {
    this.storage.put("preferences", Object.assign(this.preferences, change));
    this.#apply();
  }

  /** Opens a pop-up, and holds auto mode back until it closes. */
  pauseFor(popUp: HTMLDialogElement): void {
    const { dialog } = this.$;
    const line = dialog.lineId();
    // After a load or a return to the title, the player is no longer reading on from where they were.
    if (dialog.auto()) popUp.addEventListener("close", () => dialog.auto(dialog.lineId() === line), { once: true });
    dialog.auto(false);
    popUp.showModal();
  }

  begin(): boolean {
    this.$.changeScene();
    this.$.story.resetFlags();
    this.$.dialog.backlogClear();
    this.$.dialog.auto(false);
    return this.$.story.play(this.novel.start);
  }

  /** Read marks are kept apart from the slots, so that loading an old save forgets nothing. */
  save(slot: string): boolean {
    const { read, ...state } = this.$.dialog.saveState({ backlog: SAVED_BACKLOG });
    this.storage.put("read", [...new Set([...this.storage.readMarks(), ...read])]);
    if (!this.$.story.running()) return false;
    const text = state.backlog.at(-1)?.text ?? "";
    const { image, figures } = state.scenery;
    return this.storage.put(`slot:${slot}`, { at: Date.now(), text, image: image ?? undefined, figures, state });
  }

  load(slot: string): boolean {
    const loaded = this.$.dialog.restore(this.storage.slot(slot)?.state);
    // The look is the player's preference, not a part of where they were.
    this.#apply();
    return loaded;
  }

  #apply(): void {
    const { $, novel } = this;
    const { lang, textSize, speed, autoDelay, volume, voiceVolume, speech } = this.preferences;
    const languages = this.languages();
    const wanted = [lang, ...navigator.languages.map((tag) => tag.split("-")[0])];
    const spoken = wanted.find((code) => code && languages.includes(code)) ?? languages[0] ?? navigator.language;
    document.documentElement.lang = $.i18n.lang(spoken);
    document.title = $.dialog.localize(novel.title);
    $.dialog.theme(this.theme());
    this.#stage.style.setProperty("--dialog-zoom", String(textSize));
    $.dialog.speed(speed >= INSTANT_SPEED ? 0 : speed);
    $.dialog.autoDelay(autoDelay);
    $.dialog.voiceVolume(voiceVolume);
    $.volume(volume);
    $.speech(speech);
  }
}
