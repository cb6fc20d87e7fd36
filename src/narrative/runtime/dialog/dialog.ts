import type { Finding } from "../../../text/findings.ts";
import type { FlagValue, Slot } from "../../script/ir.ts";
import type { ThemeSpec } from "../../theme/compile.ts";
import type { ThemeToken } from "../../theme/themes.ts";
import type { Core } from "../core.ts";
import type { NarrativeEvents, WorldMode } from "../events.ts";
import { type RestoreOptions, restoreState, type SavedState, type SaveOptions, saveState } from "../saves/saves.ts";
import { kindOfAsset, type PrefetchInfo } from "../stage/prefetch.ts";
import type { VoiceInfo } from "../stage/voice.ts";
import type { BacklogEntry } from "./backlog.ts";
import type { DialogDefinition, DialogNode } from "./conversation.ts";
import { Definitions } from "./definitions.ts";
import { type DialogFacts, dialogFacts, type I18nStats, i18nStats } from "./facts.ts";
import type { Choice, LineOptions, Speaker } from "./line.ts";
import { lineId, prefetchLine } from "./showing.ts";

/** `$.dialog`. A method with an optional value sets it when given one, and always returns the value in force. */
export class Dialog {
  readonly #core: Core;
  readonly #definitions: Definitions;

  constructor(core: Core) {
    this.#core = core;
    this.#definitions = new Definitions(core);
    core.resumables.push(this.#definitions);
  }

  define(id: string, definition: DialogDefinition): boolean {
    return this.#definitions.define(id, definition);
  }

  has(id: string): boolean {
    return this.#definitions.all.has(id);
  }

  list(): string[] {
    return [...this.#definitions.all.keys()];
  }

  remove(id: string): boolean {
    return this.#act(() => this.#definitions.remove(id));
  }

  /** Opens a dialog in place of any that is open. */
  play(id: string, node?: string): boolean {
    return this.#act(() => this.#definitions.play(id, node));
  }

  /** One line that needs no definition. */
  show(text: string | string[], options: LineOptions & Pick<DialogNode, "choices"> = {}): boolean {
    return this.#act(() => this.#definitions.show(text, options));
  }

  /** Finishes typing, else turns the page, else moves on. Refused while choices wait. */
  next(): boolean {
    return this.#act(() => this.#core.reader.next());
  }

  /** Runs on to the next menu or the end, with every effect applied once. */
  skip(): boolean {
    return this.#act(() => this.#core.reader.skip(false));
  }

  /** Like `skip`, but stops at the first line that has never been read. */
  skipRead(): boolean {
    return this.#act(() => this.#core.reader.skip(true));
  }

  /** Back one page, across choices, with flags and stage as they were. Stops at anything the host has done. */
  rollback(): boolean {
    return this.#act(() => this.#core.reader.rollBack());
  }

  canRollback(): boolean {
    return this.#core.reader.canRollBack;
  }

  /** Among the visible options, from 0. */
  choose(index: number): boolean {
    return this.#act(() => this.#core.reader.choose(index));
  }

  chooseByText(text: string): boolean {
    return this.#act(() => this.#core.reader.chooseByText(text));
  }

  choices(): Choice[] {
    return this.#core.reader.choices.map((choice) => ({ ...choice }));
  }

  visibleChoices(): Choice[] {
    return this.choices();
  }

  choiceFocus(index?: number): number {
    const { reader } = this.#core;
    if (index !== undefined && index !== reader.focus && reader.choices[index]) {
      reader.focus = index;
      this.#core.events.changed();
    }
    return reader.focus;
  }

  /** Moves the highlight, wrapping at either end. */
  focusChoice(step: number): number {
    const { focus, choices } = this.#core.reader;
    return this.choiceFocus((((focus + step) % choices.length) + choices.length) % choices.length);
  }

  /** Ends whatever is speaking, a story too. */
  close(): boolean {
    const { flow } = this.#core.reader;
    this.#act(() => flow?.finish("manual"));
    return flow !== null;
  }

  isOpen(): boolean {
    return this.#core.reader.showing !== null;
  }

  isTyping(): boolean {
    return this.#core.reader.typewriter.typing;
  }

  definition(): string | null {
    return this.#core.reader.showing?.line.definition ?? null;
  }

  node(): string | null {
    return this.#core.reader.showing?.line.node ?? null;
  }

  page(): number {
    return this.#core.reader.showing?.page ?? 0;
  }

  pageCount(): number {
    return this.#core.reader.showing?.pages.length ?? 0;
  }

  /** `definition:node:page`, the same in every run. */
  lineId(): string | null {
    const { showing } = this.#core.reader;
    return showing && lineId(showing);
  }

  /** The part of the page typed so far. */
  text(): string {
    return this.#core.reader.typewriter.text;
  }

  fullText(): string {
    return this.#core.reader.typewriter.page.text;
  }

  speaker(id: string, speaker?: Speaker): Speaker | null {
    if (speaker) this.#core.cast.set(id, speaker);
    return this.#core.cast.get(id) ?? null;
  }

  speakerIds(): string[] {
    return [...this.#core.cast.keys()];
  }

  speakerId(): string {
    return this.#core.reader.showing?.speakerId ?? "";
  }

  speakerName(): string {
    return this.#core.reader.showing?.speakerName ?? "";
  }

  expression(): string {
    return this.#core.reader.showing?.expression ?? "";
  }

  portrait(): string | null {
    return this.#core.reader.showing?.portrait ?? null;
  }

  portraitSlot(): Slot {
    return this.#core.reader.showing?.slot ?? "center";
  }

  /** Characters a second, from the next page on; 0 shows text at once. */
  speed(charactersPerSecond?: number): number {
    this.#core.reader.speed = charactersPerSecond ?? this.#core.reader.speed;
    return this.#core.reader.speed;
  }

  auto(on?: boolean): boolean {
    return this.#core.reader.auto.set(on);
  }

  autoDelay(seconds?: number): number {
    this.#core.reader.auto.delay = seconds ?? this.#core.reader.auto.delay;
    return this.#core.reader.auto.delay;
  }

  /** Values for `{placeholders}`, added to those already given. They outrank flags. */
  vars(values?: Record<string, unknown>): Record<string, unknown> {
    const { wording } = this.#core;
    wording.vars = { ...wording.vars, ...values };
    if (values) this.retranslate();
    return { ...wording.vars };
  }

  /** Without a value, deletes the flag. */
  flag(name: string, value?: FlagValue): void {
    this.#core.flags.set(name, value);
  }

  backlog(): BacklogEntry[] {
    return this.#core.backlog.entries();
  }

  backlogOpen(open?: boolean): boolean {
    const { backlog, events, reader } = this.#core;
    if (open === undefined || open === backlog.open) return backlog.open;
    this.#act(() => {
      backlog.open = open;
      reader.auto.arm();
      events.post("backlog", { open });
    });
    return open;
  }

  backlogClear(): void {
    this.#act(() => this.#core.backlog.replace([]));
  }

  isRead(id = this.lineId()): boolean {
    return id !== null && this.#core.backlog.read.has(id);
  }

  markRead(id = this.lineId()): void {
    if (id !== null && this.#core.backlog.markRead(id)) this.#core.events.post("read", { id });
  }

  /** Lines of the backlog that were never shown in full. */
  unreadCount(): number {
    return this.backlog().filter(({ unread }) => unread).length;
  }

  saveState(options?: SaveOptions): SavedState {
    return saveState(this.#core, options);
  }

  /**
   * Takes a save, or its JSON. False, with an `error` event and nothing changed, if it cannot be used.
   * A story that has been edited is replayed along the reader's route, which gives its flags, stage and backlog anew.
   * If that does not lead to the saved line, a `warning` with the code `SAVE_MOVED` gives the file and line reached.
   * So `restore(saveState())` takes in an edit without losing the place.
   */
  restore(save: unknown, options?: RestoreOptions): boolean {
    return this.#act(() => restoreState(this.#core, save, options));
  }

  themeDefine(name: string, spec: ThemeSpec = {}): boolean {
    return this.#core.themes.define(name, spec);
  }

  theme(name?: string): string {
    if (name !== undefined) this.#core.themes.use(name);
    return this.#core.themes.name;
  }

  themes(): string[] {
    return this.#core.themes.names();
  }

  /** A temporary theme. Tokens may be released in any order. */
  themePush(name: string): ThemeToken {
    return this.#core.themes.push(name);
  }

  /** Switches to this markup, or file of markup, with the default style. */
  template(rml: string): boolean {
    return this.themeDefine("template", { rml }) && this.#core.themes.use("template");
  }

  /** Takes a theme's name, markup, path or spec. */
  validateTheme(theme: string | ThemeSpec = this.theme()): { ok: boolean; findings: Finding[] } {
    const findings = this.#core.themes.check(theme);
    return { ok: findings.every(({ severity }) => severity !== "error"), findings };
  }

  /** Reads the current theme's files again. If they are broken, the last good theme stays. */
  hotReload(): boolean {
    return this.#core.themes.reload();
  }

  expandChoiceSlots(rml: string, slots?: number, template?: string): string {
    return this.#core.themes.reader.expandChoiceSlots(rml, slots, template);
  }

  prepareMarkup(rml: string): string {
    return this.#core.themes.reader.prepareMarkup(rml);
  }

  voice(on?: boolean): boolean {
    const { voice } = this.#core;
    voice.enabled = on ?? voice.enabled;
    if (on === false) this.stopVoice();
    return voice.enabled;
  }

  voiceVolume(volume?: number): number {
    if (volume !== undefined) this.#core.voice.setVolume(volume);
    return this.#core.voice.volume;
  }

  voiceInfo(): VoiceInfo {
    return this.#core.voice.info();
  }

  stopVoice(): boolean {
    return this.#act(() => this.#core.voice.stop());
  }

  /** Warms the portraits and sounds of a definition, by default the open one, or else the given files. */
  prefetch(what: string | string[] = this.definition() ?? []): PrefetchInfo {
    for (const name of [what].flat()) {
      const definition = this.#definitions.all.get(name);
      if (!definition && name !== this.definition()) this.#core.prefetcher.request(name, kindOfAsset(name));
      for (const node of Object.values(definition?.nodes ?? {})) prefetchLine(this.#core, { ...definition, ...node });
    }
    return this.prefetchInfo();
  }

  prefetchInfo(): PrefetchInfo {
    return this.#core.prefetcher.info();
  }

  localize(key: string, params?: Record<string, unknown>): string {
    return this.#core.i18n.t(key, { ...this.#core.wording.vars, ...params });
  }

  retranslate(): void {
    this.#act(() => this.#core.reader.retranslate());
  }

  i18nStats(): I18nStats {
    return i18nStats(this.#core);
  }

  worldMode(mode?: WorldMode): WorldMode {
    if (mode) this.#core.gate.setMode(mode);
    return this.#core.gate.mode;
  }

  /** Makes dialogs, stories and cutscenes take a hard input lock. */
  hardLock(on?: boolean): boolean {
    if (on !== undefined) this.#core.gate.setHard(on);
    return this.#core.gate.hard;
  }

  lockHeld(): boolean {
    return this.#core.gate.held;
  }

  releaseLock(): boolean {
    return this.#core.gate.releaseLock();
  }

  /** What a theme's `data-dialog-action` does. Any name emits `action`. */
  action(name: string): void {
    const { events } = this.#core;
    this.#act(() => {
      events.post("action", { name });
      if (name === "next") this.next();
      else if (name === "skip") this.skip();
      else if (name === "skip-read") this.skipRead();
      else if (name === "back") this.rollback();
      else if (name === "auto") this.auto(!this.auto());
      else if (name === "backlog") this.backlogOpen(!this.backlogOpen());
      else if (name === "save") events.post("save", this.saveState());
      else if (name === "load") events.post("load", {});
    });
  }

  inspect(): DialogFacts {
    return dialogFacts(this.#core);
  }

  /** The last hundred errors and warnings. */
  problems(): Finding[] {
    return [...this.#core.events.problems];
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof NarrativeEvents>(name: Name, listener: (event: NarrativeEvents[Name]) => void): () => void {
    return this.#core.events.on(name, listener);
  }

  off<Name extends keyof NarrativeEvents>(name: Name, listener?: (event: NarrativeEvents[Name]) => void): void {
    this.#core.events.off(name, listener);
  }

  #act<Result>(action: () => Result): Result {
    return this.#core.events.act(action);
  }
}
