import type { Cancel, Clock } from "../../live/clock.ts";
import type { Reply } from "../api.ts";
import { explain } from "../words.ts";
import { type Direction, History } from "./history.ts";
import type { Change, Unsent } from "./unsent.ts";

const PAUSE_MS = 400;
const RETRY_MS = 3000;
const ANSWER_MS = 30_000;

/** After these the server may hold the write, or an earlier try of it. */
const UNCERTAIN = ["unreachable", "failed", "storage-failed", "signed-out"];
/** Sending the same again would get the same answer. */
const FINAL = ["not-found", "malformed", "too-large", "case-too-large"];

export type Side = "mine" | "theirs";
/** Says whose version stays of a part that both sides have changed. `name` is the part's name for the user. */
export type Settle = (name: string) => Side;

export interface Stored<Doc> {
  document: Doc;
  revision: number;
}

export type Trouble = { kind: "failed"; message: string } | { kind: "gone" } | { kind: "conflict"; names: string[] };

export interface SaveState {
  saved: boolean;
  /** Whether the browser holds what is not saved. */
  kept: boolean;
  trouble: Trouble | null;
  canUndo: boolean;
  canRedo: boolean;
}

export interface AutosaveOptions<Doc> {
  load(): Promise<Reply<Stored<Doc>>>;
  /** Saves over a revision. A repeat must get the first answer. */
  save(over: Stored<Doc>): Promise<Reply<{ revision: number }>>;
  /** The code with which `save` refuses a revision that is no longer the newest. */
  staleCode: string;
  /** Repeats a change on `theirs`. */
  merge(change: Change<Doc>, theirs: Doc, settle: Settle): Doc;
  /** Settles conflicts with an open tab without asking. Restored edits may be of any age, so they always ask. */
  winner?: Side;
  unsent: Unsent<Doc>;
  clock: Clock;
}

/** A document that saves itself, keeps trying when it cannot, and merges with other tabs' edits. */
export class Autosave<Doc, View> {
  state: Stored<Doc> & SaveState;
  readonly #options: AutosaveOptions<Doc>;
  readonly #listeners = new Set<() => void>();
  #history = new History<Doc, View>();
  /** What the server holds at `state.revision`. */
  protected base: Doc;
  /** A write that may have landed. It is sent again before anything newer. */
  #unanswered: Doc | null = null;
  /** Edits that earlier tabs left unsent, until they are merged. */
  #restored: Change<Doc>[];
  /** The version that conflicts with the edits. Nothing is sent until the user has chosen. */
  #rival: Stored<Doc> | null = null;
  #saving: Promise<boolean> | null = null;
  #cancel: Cancel | undefined;

  constructor(stored: Stored<Doc>, options: AutosaveOptions<Doc>) {
    this.#options = options;
    this.base = stored.document;
    this.#restored = options.unsent.find();
    this.state = { ...stored, saved: true, kept: true, trouble: null, canUndo: false, canRedo: false };
    this.mergeOnto(stored);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Returns what was open when the step was made. */
  travel(direction: Direction): View | undefined {
    const step = this.#history.travel(direction, this.state.document);
    if (step) this.#become(step.document);
    return step?.view;
  }

  /** Settles the conflict. Undo then gives what the other choice would have. */
  choose(side: Side): void {
    if (!this.#rival) return;
    const { document } = this.#merged(this.#rival.document, side === "mine" ? "theirs" : "mine");
    this.mergeOnto(this.#rival, side);
    this.#history.record({ document }, undefined, 0);
    this.update();
  }

  /** Resolves to whether the server now has every edit. */
  flush(): Promise<boolean> {
    this.#cancel?.();
    this.#saving ??= this.#send().then((refusal) => {
      this.#saving = null;
      if (this.#rival) return false;
      const trouble: Trouble | null =
        refusal && (refusal.code === "not-found" ? { kind: "gone" } : { kind: "failed", message: refusal.message });
      this.update({ trouble });
      if (!refusal || !FINAL.includes(refusal.code)) this.#plan(RETRY_MS);
      return this.state.saved;
    });
    return this.#saving;
  }

  /** Edits of one group in quick succession are undone together. */
  protected commit(document: Doc, view: View, group?: string): void {
    this.#history.record({ document: this.state.document, view }, group, this.#options.clock.now());
    this.#become(document);
  }

  /** Goes on from another stored version, with the edits repeated on it. Without a `winner` a conflict stops it. */
  protected mergeOnto(theirs: Stored<Doc>, winner?: Side): void {
    const { document, names } = this.#merged(theirs.document, winner ?? "mine");
    this.#rival = !winner && names.length > 0 ? theirs : null;
    if (this.#rival) {
      this.update({ trouble: { kind: "conflict", names } });
      return;
    }
    this.base = theirs.document;
    this.#unanswered = null;
    this.#restored = [];
    this.#options.unsent.adopt();
    // The older steps know nothing of the other tab's edits, and going back to one would erase them.
    this.#history = new History();
    this.#become(document, { revision: theirs.revision, trouble: null });
  }

  protected update(change: Partial<Stored<Doc> & SaveState> = {}): void {
    const next = { ...this.state, ...change };
    const { past, future } = this.#history;
    const saved = next.document === this.base && !this.#unanswered && !this.#rival;
    this.state = {
      ...next,
      saved,
      trouble: saved ? null : next.trouble,
      canUndo: past.length > 0,
      canRedo: future.length > 0,
    };
    for (const listener of this.#listeners) listener();
  }

  async #send(): Promise<{ code: string; message: string } | null> {
    const { save, load, staleCode, winner } = this.#options;
    while (!this.state.saved && !this.#rival) {
      const document = this.#unanswered ?? this.state.document;
      this.#unanswered = document;
      const reply = await this.#inTime(save({ document, revision: this.state.revision }));
      if (reply.ok) {
        this.#unanswered = null;
        this.base = document;
        this.#become(this.state.document, { revision: reply.value.revision, trouble: null });
        continue;
      }
      const latest = reply.code === staleCode ? await this.#inTime(load()) : reply;
      if (latest.ok) {
        this.mergeOnto(latest.value, winner);
        continue;
      }
      if (!UNCERTAIN.includes(latest.code)) this.#unanswered = null;
      this.#become(this.state.document);
      if (!FINAL.includes(latest.code) || document === this.state.document) return latest;
    }
    return null;
  }

  /** In two steps, since the server may hold the unanswered write, and with it what has since been taken back. */
  #changes(mine: Doc): Change<Doc>[] {
    const sent = this.#unanswered ?? this.base;
    const steps = [
      { base: this.base, mine: sent },
      { base: sent, mine },
    ];
    return steps.filter((step) => step.base !== step.mine);
  }

  #merged(theirs: Doc, winner: Side): { document: Doc; names: string[] } {
    const names = new Set<string>();
    const settle: Settle = (name) => {
      names.add(name);
      return winner;
    };
    const changes = [...this.#changes(this.state.document), ...this.#restored];
    const document = changes.reduce((merged, change) => this.#options.merge(change, merged, settle), theirs);
    return { document, names: [...names] };
  }

  #inTime<Value>(asked: Promise<Reply<Value>>): Promise<Reply<Value>> {
    return new Promise((resolve) => {
      const giveUp = (): void => resolve({ ok: false, code: "unreachable", message: explain("unreachable") });
      void asked.then(resolve).finally(this.#options.clock.after(ANSWER_MS, giveUp));
    });
  }

  #become(document: Doc, more: Partial<Stored<Doc> & SaveState> = {}): void {
    this.update({ ...more, document, kept: this.#options.unsent.keep(this.#changes(document)) });
    if (!this.#saving) this.#plan(PAUSE_MS);
  }

  #plan(ms: number): void {
    this.#cancel?.();
    if (this.state.saved || this.state.trouble?.kind === "gone") return;
    this.#cancel = this.#options.clock.after(ms, () => this.flush());
  }
}
