import { type Reply, request } from "../../../ui/request.ts";
import { pathKey } from "../../case/layout.ts";
import { Manuscript } from "../../case/manuscript.ts";
import type { Contents } from "../../server/library/contents.ts";
import type { DraftCheck, EditedDraft } from "../../server/library/draft-routes.ts";
import type { Writing } from "../../server/library/drafts.ts";
import { caption } from "./names.ts";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
const UNDO_STEPS = 100;

type Refusal = Extract<Reply<unknown>, { ok: false }>;

/** An author's work on one draft: edits apply at once, are saved after a pause, and are checked once saved. */
export class Sitting {
  readonly url: string;
  manuscript: Manuscript;
  media: Contents["media"];
  check: DraftCheck | null = null;
  trouble: { saving?: Refusal | undefined; checking?: Refusal | undefined } = {};
  #revision: number;
  #title: string;
  #edits = 0;
  #savedEdits = 0;
  #version = 0;
  #lastSubject: string | null = null;
  #unanswered: { writing: Writing; edits: number } | null = null;
  #saving: Promise<void> | null = null;
  #checking = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #past: Contents[] = [];
  readonly #listeners = new Set<() => void>();

  constructor({ id, revision, title, texts, media }: EditedDraft) {
    this.url = `/api/drafts/${id}`;
    this.manuscript = new Manuscript(texts);
    this.media = media;
    this.#revision = revision;
    this.#title = title;
  }

  get saved(): boolean {
    return this.#savedEdits === this.#edits;
  }

  /** Whether `check` speaks of the case as it stands now. */
  get checked(): boolean {
    return this.saved && this.check !== null && this.check.revision >= this.#revision;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get title(): string {
    return this.manuscript.readable ? caption(this.manuscript, ["title"]).slice(0, 200) : this.#title;
  }

  readonly version = (): number => this.#version;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly mediaUrl = (file: string): string => {
    const key = pathKey(file);
    const hash = Object.hasOwn(this.media, key) && this.media[key]?.hash;
    return hash ? `/api/drafts/media/${hash}?path=${encodeURIComponent(key)}` : "";
  };

  /** Edits in a row with the same `subject`, such as the keystrokes in one field, are undone as one. */
  edit(work: (manuscript: Manuscript) => unknown, subject: string | null = null): void {
    if (subject === null || subject !== this.#lastSubject) {
      this.#past.push({ texts: this.manuscript.texts(), media: this.media });
      this.#past.splice(0, this.#past.length - UNDO_STEPS);
    }
    this.#lastSubject = subject;
    work(this.manuscript);
    this.#changed();
  }

  undo(): void {
    const before = this.#past.pop();
    if (!before) return;
    this.manuscript = new Manuscript(before.texts);
    this.media = before.media;
    this.#lastSubject = null;
    this.#changed();
  }

  /** Resolves to whether everything is saved. */
  async save(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#saving ??= this.#saveAll().finally(() => {
      this.#saving = null;
    });
    await this.#saving;
    return this.saved;
  }

  /** Replaces what another window has saved. */
  async overwrite(): Promise<void> {
    const reply = await request<EditedDraft>("GET", this.url);
    if (reply.ok) this.#revision = reply.value.revision;
    await this.save();
  }

  async recheck(): Promise<void> {
    if (this.#checking) return;
    this.#checking = true;
    let asked: number;
    do {
      asked = this.#revision;
      const reply = await request<DraftCheck>("GET", `${this.url}/check`);
      if (reply.ok) this.check = reply.value;
      this.trouble.checking = reply.ok ? undefined : reply;
      this.#tell();
    } while (asked !== this.#revision);
    this.#checking = false;
  }

  async #saveAll(): Promise<void> {
    while (!this.saved) {
      const { manuscript, media, title } = this;
      // A save whose reply was lost may have been stored, so it is repeated as it was before anything newer goes.
      this.#unanswered ??= { writing: { texts: manuscript.texts(), media, title }, edits: this.#edits };
      const { writing, edits } = this.#unanswered;
      const reply = await request<{ revision: number }>("PUT", this.url, { ...writing, revision: this.#revision });
      const lost = !reply.ok && ["unreachable", "failed", "storage-failed", "signed-out"].includes(reply.code);
      if (lost) this.#timer = setTimeout(() => this.save(), RETRY_MS);
      else this.#unanswered = null;
      this.trouble.saving = reply.ok ? undefined : reply;
      if (reply.ok) {
        this.#revision = reply.value.revision;
        this.#savedEdits = edits;
        this.#title = writing.title;
        void this.recheck();
      }
      this.#tell();
      if (!reply.ok) return;
    }
  }

  #changed(): void {
    this.#edits++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#tell();
  }

  #tell(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}
