import { produce } from "immer";
import type { Clock } from "../../../../live/clock.ts";
import type { Reply } from "../../../../ui/request.ts";
import { type Campaign, type FileFacts, campaign as schema } from "../../../campaign/campaign.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { withoutLooseEnds } from "../../../campaign/loose-ends.ts";
import type { OpenCampaign } from "../../../server/campaign-routes.ts";
import { History, type Step } from "./history.ts";
import { apartFrom, merge } from "./merge.ts";
import type { Unsent } from "./unsent.ts";

const GATHER_MS = 400;
const RETRY_MS = 3000;
const ANSWER_MS = 30_000;

export type Recipe = (campaign: Campaign) => void;

export interface DraftState extends OpenCampaign {
  saved: boolean;
  /** The code of the refusal that keeps the edits from the server. */
  trouble: string | null;
  canUndo: boolean;
  canRedo: boolean;
}

interface Needs {
  get(): Promise<Reply<OpenCampaign>>;
  put(body: { revision: number; campaign: Campaign }): Promise<Reply<{ revision: number }>>;
  unsent: Unsent;
  clock: Clock;
}

/** The campaign being edited. It saves itself, keeps trying when it cannot, and merges with other tabs' edits. */
export class Draft {
  state: DraftState;
  readonly #needs: Needs;
  readonly #listeners = new Set<() => void>();
  #history = new History();
  /** What the server holds at `state.revision`. */
  #base: Campaign;
  /** A write that may have landed. It is sent again before anything newer. */
  #unanswered: Campaign | null = null;
  #saving: Promise<boolean> | null = null;
  #cancel: (() => void) | null = null;

  constructor(open: OpenCampaign, needs: Needs) {
    this.#needs = needs;
    this.#base = open.campaign;
    this.state = { ...open, saved: true, trouble: null, canUndo: false, canRedo: false };
    this.#become(needs.unsent.restore(open.campaign));
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** False, with nothing changed, if the server would refuse the result: one such edit would block all later ones. */
  edit(recipe: Recipe, { group, scene = null }: { group?: string | undefined; scene?: string | null } = {}): boolean {
    const before = this.state.campaign;
    const edited = produce(before, (campaign) => void recipe(campaign));
    if (edited === before) return true;
    const after = withoutLooseEnds(edited);
    const isCrowded = Object.values(after).some((part) => Array.isArray(part) && part.length > LIMITS.entries);
    if (isCrowded || !schema.safeParse(apartFrom(after, before)).success) return false;
    this.#history.record({ campaign: before, scene }, group, this.#needs.clock.now());
    this.#become(after);
    return true;
  }

  travel(direction: "undo" | "redo"): Step | undefined {
    const step = this.#history.travel(direction, this.state.campaign);
    if (step) this.#become(step.campaign);
    return step;
  }

  addFile(file: FileFacts): void {
    this.#tell({ files: { ...this.state.files, [file.id]: file } });
  }

  /** Resolves to whether the server now has every edit. */
  flush(): Promise<boolean> {
    this.#cancel?.();
    this.#cancel = null;
    this.#saving ??= this.#send().then((trouble) => {
      this.#saving = null;
      this.#tell({ trouble });
      if (!this.state.saved) this.#plan(trouble ? RETRY_MS : 0);
      return this.state.saved;
    });
    return this.#saving;
  }

  async #send(): Promise<string | null> {
    while (!this.state.saved) {
      const sent = this.#unanswered ?? this.state.campaign;
      this.#unanswered = sent;
      const reply = await this.#inTime(this.#needs.put({ revision: this.state.revision, campaign: sent }));
      if (reply.ok) {
        this.#unanswered = null;
        this.#base = sent;
        this.#become(this.state.campaign, reply.value);
        continue;
      }
      const latest = reply.code === "edited-elsewhere" ? await this.#inTime(this.#needs.get()) : reply;
      if (latest.ok || latest.code !== "unreachable") this.#unanswered = null;
      if (!latest.ok) return latest.code;
      const { campaign: theirs, revision, files } = latest.value;
      // In two steps, since `theirs` may hold an earlier try of this write, and with it what has since been taken back.
      const merged = merge(sent, this.state.campaign, merge(this.#base, sent, theirs));
      this.#base = theirs;
      // The older steps know nothing of the other tab's edits, and going back to one would erase them.
      this.#history = new History();
      this.#become(merged, { revision, files: { ...this.state.files, ...files } });
    }
    return null;
  }

  #inTime<Value>(asked: Promise<Reply<Value>>): Promise<Reply<Value>> {
    return new Promise((resolve) => {
      const cancel = this.#needs.clock.after(ANSWER_MS, () => resolve({ ok: false, code: "unreachable", message: "" }));
      void asked.then(resolve).finally(cancel);
    });
  }

  #become(campaign: Campaign, more: Partial<DraftState> = {}): void {
    this.#needs.unsent.keep(this.#base, campaign);
    this.#tell({ ...more, campaign });
    if (!this.state.saved && !this.#saving) this.#plan(GATHER_MS);
  }

  #plan(ms: number): void {
    this.#cancel ??= this.#needs.clock.after(ms, () => this.flush());
  }

  #tell(change: Partial<DraftState>): void {
    const next = { ...this.state, ...change };
    const { past, future } = this.#history;
    const saved = next.campaign === this.#base && this.#unanswered === null;
    this.state = { ...next, saved, canUndo: past.length > 0, canRedo: future.length > 0 };
    for (const listener of this.#listeners) listener();
  }
}
