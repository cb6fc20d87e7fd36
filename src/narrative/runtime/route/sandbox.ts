import type { FlagValue } from "../../script/ir.ts";
import type { Core } from "../core.ts";
import type { BacklogEntry } from "../dialog/backlog.ts";
import type { EndReason } from "../events.ts";
import type { Scenery } from "../stage/stage.ts";
import type { StoryRun } from "../story/sources.ts";
import type { Answer, Outset } from "./format.ts";
import { Route, setFlags } from "./route.ts";

/** What a story finds around it when it begins, other than the flags of its route. */
export interface Setting {
  core: Core;
  /** Never played itself: sandboxes play twins of it. */
  run: StoryRun;
  flags: Record<string, FlagValue>;
  scenery: Scenery;
}

export interface Snapshot {
  bookmark: unknown;
  page: number;
  flags: Record<string, FlagValue>;
  scenery: Scenery;
  backlog: BacklogEntry[];
  progress: Route["progress"];
  answers: Answer[];
}

/** Plays a story from stop to stop in a runtime of its own, which has no host, no listener and no time. */
export class Sandbox {
  readonly core: Core;
  route: Route;
  ended: EndReason | undefined;
  /** What the host once answered, and the story has not yet asked for again. */
  answers: Answer[] = [];
  #run: StoryRun;

  constructor({ core, run, flags, scenery }: Setting, from: Outset) {
    this.core = core.detached({ now: () => 0, after: () => () => {} });
    this.core.i18n.lookup = (key, count) => core.i18n.lookup(key, count);
    for (const [id, speaker] of core.cast) this.core.cast.set(id, speaker);
    this.core.events.on("error", () => {});
    this.core.reader.speed = 0;
    this.core.flags.replace(flags);
    setFlags(this.core, from.flags);
    this.core.stage.set({ ...scenery, music: from.music ?? null, musicVolume: from.musicVolume ?? 1 });
    [this.#run, this.route] = this.#twin(run, from);
  }

  /** As they are written. */
  get options(): string[] {
    return this.core.reader.showing?.line.choices.map(({ text }) => text) ?? [];
  }

  start(): void {
    this.#run.start(this.route.from);
  }

  /** To the next stop. False at a menu, and if the story is over. */
  next(): boolean {
    if (this.ended || this.options.length > 0) return false;
    this.turnTo(Infinity);
    this.route.holding = false;
    this.#run.advance();
    return !this.ended;
  }

  choose(index: number): void {
    this.turnTo(Infinity);
    this.route.holding = false;
    this.core.reader.choose(index);
  }

  turnTo(page: number): void {
    const { reader } = this.core;
    while (reader.showing && reader.showing.page < Math.min(page, reader.showing.pages.length - 1)) reader.next();
  }

  snapshot(): Snapshot {
    const { backlog, flags, reader, stage } = this.core;
    return {
      bookmark: this.#run.bookmark(),
      page: reader.showing?.page ?? 0,
      flags: { ...flags.values },
      scenery: stage.scenery,
      backlog: backlog.entries(),
      progress: this.route.progress,
      answers: this.answers,
    };
  }

  restore({ bookmark, page, flags, scenery, backlog, progress, answers }: Snapshot): void {
    if (this.ended) [this.#run, this.route] = this.#twin(this.#run, this.route.from);
    this.ended = undefined;
    this.answers = answers;
    this.core.flags.replace(flags);
    this.core.stage.set(scenery);
    this.core.backlog.replace([...backlog]);
    this.route.returnTo(progress);
    this.#run.load(bookmark, page)();
  }

  #twin(original: StoryRun, from: Outset): [StoryRun, Route] {
    const run = original.twin(this.core, (reason) => {
      this.ended = reason;
    });
    const route = new Route(this.core, run, from);
    route.recall = (name, asked) => {
      const named = this.answers.filter((answer) => answer.name === name);
      const found = named.find((answer) => answer.asked === asked) ?? named[0];
      this.answers = this.answers.filter((answer) => answer !== found);
      return found;
    };
    return [run, route];
  }
}
