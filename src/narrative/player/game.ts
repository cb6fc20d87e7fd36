import { findLanguage } from "../../text/language.ts";
import { type KeyIn, translator } from "../../text/translator.ts";
import type { BrowserRuntime } from "../browser.ts";
import { ManualClock } from "../runtime/clock.ts";
import { assemble } from "../runtime/runtime.ts";
import type { Scenery } from "../runtime/stage/stage.ts";
import type { StoryFormat } from "../runtime/story/sources.ts";
import { own } from "../script/own.ts";
import { directionOf } from "../view/bidi.ts";
import { Autosave, type AutosaveOutcome } from "./autosave.ts";
import type { Novel } from "./novel.ts";
import { AUTOSAVE, NovelStorage, type Preferences, type SaveSlot } from "./storage.ts";

const t = translator("storyPlayer");
export type Word = KeyIn<"storyPlayer">;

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
  /** After a writer's jump or changed flag, and until a new game or a load, the reader's autosave is left alone. */
  isTrial = false;
  readonly #stage: HTMLElement;
  readonly #ink: StoryFormat | undefined;
  readonly #autosave: Autosave;

  constructor(runtime: BrowserRuntime, novel: Novel, stage: HTMLElement, ink: StoryFormat | undefined) {
    this.#ink = ink;
    this.#stage = stage;
    this.$ = runtime;
    this.novel = novel;
    this.storage = new NovelStorage(novel);
    this.#autosave = new Autosave(this.storage);
    this.preferences = this.storage.preferences();
    this.shareReadMarks();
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
    Object.assign(this.preferences, change);
    // Another tab may have changed the others.
    this.storage.put("preferences", { ...this.storage.preferences(), ...change });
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
    this.isTrial = false;
    this.#autosave.takeOver();
    this.$.changeScene();
    this.$.story.resetFlags();
    this.$.dialog.backlogClear();
    this.$.dialog.auto(false);
    return this.$.story.play(this.novel.start);
  }

  /** Read marks are kept apart from the slots, so that loading an old save forgets nothing. */
  shareReadMarks(): void {
    this.storage.addReadMarks(this.$.dialog.saveState({ backlog: 0 }).read);
    for (const id of this.storage.readMarks()) this.$.dialog.markRead(id);
  }

  save(slot: string): boolean {
    this.shareReadMarks();
    return this.$.story.running() && this.storage.put(`slot:${slot}`, this.#snapshot());
  }

  /** Undefined while no story plays, and in a trial. */
  autosave(): AutosaveOutcome | undefined {
    if (this.isTrial) return undefined;
    this.shareReadMarks();
    return this.$.story.running() ? this.#autosave.write(this.#snapshot()) : undefined;
  }

  load(slot: string): boolean {
    const loaded = this.$.dialog.restore(this.storage.slot(slot)?.state, { start: this.novel.start });
    // The look is the player's preference, not a part of where they were.
    this.#apply();
    this.isTrial &&= !loaded;
    if (loaded && slot === AUTOSAVE) this.#autosave.takeOver(this.#snapshot());
    else if (loaded) this.#autosave.restart();
    return loaded;
  }

  /** The stage that loading a save would set, found out of sight. */
  sceneryOf({ state }: SaveSlot): Scenery | undefined {
    const fs = { readText: (path: string) => own(this.novel.files, path) ?? null };
    const { runtime } = assemble({ fs, ink: this.#ink, clock: new ManualClock() });
    return runtime.dialog.restore(state, { start: this.novel.start }) ? runtime.scenery() : undefined;
  }

  #snapshot(): SaveSlot {
    const { read: _, ...state } = this.$.dialog.saveState({ backlog: SAVED_BACKLOG, read: false });
    const text = state.backlog.at(-1)?.text ?? "";
    const { image, figures } = state.scenery;
    return { at: Date.now(), text, image: image ?? undefined, figures, state };
  }

  #apply(): void {
    const { $, novel } = this;
    const { lang, textSize, speed, autoDelay, volume, voiceVolume, speech } = this.preferences;
    const languages = this.languages();
    const wanted = [lang, ...navigator.languages.map((tag) => tag.split("-")[0])];
    const spoken = wanted.find((code) => code && languages.includes(code)) ?? languages[0] ?? navigator.language;
    document.documentElement.lang = $.i18n.lang(spoken);
    document.documentElement.dir = directionOf(spoken);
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
