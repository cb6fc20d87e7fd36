import type { Story } from "inkjs/types";
import { messageOf } from "../../text/errors.ts";
import type { Core } from "../runtime/core.ts";
import type { DialogLine } from "../runtime/dialog/line.ts";
import type { EndReason } from "../runtime/events.ts";
import type { Outline } from "../runtime/route/outline.ts";
import type { Route } from "../runtime/route/route.ts";
import { ShapeFault } from "../runtime/shape.ts";
import type { StoryPosition, StoryRequest, StoryRun, StoryStart } from "../runtime/story/sources.ts";
import { copyStory, inkFinding } from "./compile.ts";
import { dialogLine, isBlank, offeredChoices, type Spoken } from "./lines.ts";
import { inkBookmarkShape, inkOutline } from "./outline.ts";
import { pathAt, spokenAt, usesResult } from "./places.ts";
import { asksRestart, restart, stageTags } from "./staging.ts";
import { InkVariables } from "./variables.ts";

export type InkFunctions = Record<string, (...values: never[]) => unknown>;

const LONGEST_SILENCE_MS = 3000;
const MOST_BLANK_LINES = 10_000;

class EndlessLoop extends Error {}

/** Feeds an ink story to the dialog. */
export class InkRun implements StoryRun {
  readonly id: string;
  readonly free: boolean;
  readonly source: Outline;
  route?: Route;
  readonly #core: Core;
  readonly #request: StoryRequest;
  readonly #story: Story;
  readonly #edition: string;
  readonly #variables: InkVariables;
  #spoken: Spoken = { knot: "", text: "", tags: [], repeat: true };
  readonly #functions: InkFunctions;
  #position: StoryPosition;
  #over = false;
  #failed = false;

  constructor(core: Core, request: StoryRequest, story: Story, edition: string, functions: InkFunctions) {
    this.id = request.name;
    this.free = request.free;
    this.#core = core;
    this.#request = request;
    this.#story = story;
    this.#edition = edition;
    this.#functions = functions;
    this.#position = { file: this.id, line: undefined };
    this.source = inkOutline(this.id, story, edition);
    this.#variables = new InkVariables(story, core.flags, request.name);
    story.allowExternalFunctionFallbacks = true;
    story.onError = (message) => {
      const finding = inkFinding(this.id, message);
      // ink has stopped the story by now, but the line that it was in the middle of is still to be shown.
      this.#failed ||= finding.severity === "error";
      core.events.report(finding);
    };
    for (const [name, call] of Object.entries(functions)) {
      const external = (values: never[]): unknown => {
        core.rollback.fence();
        const ask = (): unknown => call(...values);
        return this.route ? this.route.ask(name, values, usesResult(story), ask) : ask();
      };
      story.BindExternalFunctionGeneral(name, external, false);
    }
  }

  position(): StoryPosition {
    return this.#position;
  }

  twin(core: Core, ended: StoryRequest["ended"]): StoryRun {
    return new InkRun(core, { ...this.#request, ended }, copyStory(this.#story), this.#edition, this.#functions);
  }

  start({ label, line, file = this.id }: StoryStart): void {
    this.#guard(() => {
      const { route } = this;
      const { state } = this.#story;
      state.storySeed = route?.from.seed ?? state.storySeed;
      if (route) route.from = { ...route.from, seed: state.storySeed };
      this.#variables.forgetLeftovers();
      route?.leave();
      this.#variables.fromFlags();
      this.#variables.toFlags();
      const knot = line === undefined ? label : pathAt(this.id, this.#story, file, line);
      if (knot !== undefined) this.#story.ChoosePathString(knot);
      this.#play();
    });
  }

  advance(): void {
    this.route?.leave();
    this.#guard(() => this.#play());
  }

  choose(index: number): void {
    this.#guard(() => {
      this.#core.flags.set("_last_choice", index);
      this.#story.ChooseChoiceIndex(offeredChoices(this.#story)[index]?.index ?? index);
      this.#play();
    });
  }

  finish(reason: EndReason): void {
    if (this.#over) return;
    this.#over = true;
    this.#request.ended(this.#core.reader.release(this, reason));
  }

  checkpoint(): () => DialogLine {
    // A replay never rolls back, and to write out the state is most of what a line costs.
    const state = this.route?.recall ? "" : this.#story.state.toJson();
    const [spoken, position, failed] = [this.#spoken, this.#position, this.#failed];
    return () => {
      this.#story.state.LoadJson(state);
      [this.#spoken, this.#position, this.#failed] = [spoken, position, failed];
      return this.#line();
    };
  }

  bookmark(): unknown {
    const state = this.#story.state.toJson();
    return { edition: this.#edition, state, spoken: this.#spoken, position: this.#position, failed: this.#failed };
  }

  /** ink saves its place as offsets, which any edit makes wrong: only a bookmark of this very text will do. */
  load(bookmark: unknown, page: number): () => void {
    const { state, spoken, position, failed } = inkBookmarkShape(bookmark, "save.story.bookmark");
    try {
      this.#story.state.LoadJson(state);
    } catch (fault) {
      throw new ShapeFault("save.story.bookmark.state", `is not a state of this story (${messageOf(fault)})`);
    }
    return () =>
      this.#guard(() => {
        [this.#spoken, this.#position, this.#failed] = [spoken, position ?? this.#position, failed];
        this.#core.reader.present(this, this.#line(), page, "loaded");
      });
  }

  #continue(): Spoken {
    const story = this.#story;
    const before = story.state.currentPathString;
    this.#variables.fromFlags();
    story.ContinueAsync(LONGEST_SILENCE_MS);
    if (!story.asyncContinueComplete) throw new EndlessLoop();
    this.#variables.toFlags();
    // Only the names of the knot and the stitch: the rest of a path is offsets.
    const path = story.state.previousPointer.path?.toString() ?? before ?? "";
    const knot = /^[^.\d][^.-]*(?:\.[^.\d][^.-]*)?(?=\.|$)/.exec(path)?.[0] ?? "";
    return { knot, text: (story.currentText ?? "").trim(), tags: story.currentTags ?? [], repeat: false };
  }

  #play(): void {
    const { reader } = this.#core;
    let tags: string[] = [];
    for (let blank = 0; this.#story.canContinue; blank++) {
      if (blank > MOST_BLANK_LINES) throw new EndlessLoop();
      const spoken = this.#continue();
      if (this.#over) return;
      if (asksRestart(spoken.tags)) {
        restart(this.#core, this.#story);
        this.#variables.toFlags();
        tags = [];
        continue;
      }
      stageTags(this.#core, spoken.tags, reader.isSkipping(this));
      tags = [...tags, ...spoken.tags];
      if (isBlank({ ...spoken, tags }, this.#story)) continue;
      this.#spoken = { ...spoken, tags };
      this.#position = spokenAt(this.id, this.#story);
      reader.present(this, this.#line());
      return;
    }
    this.#spoken = { ...this.#spoken, repeat: true };
    this.#position = spokenAt(this.id, this.#story);
    if (offeredChoices(this.#story).length > 0) reader.present(this, this.#line());
    else this.finish(this.#failed ? "error" : "end");
  }

  #line(): DialogLine {
    return dialogLine(this.id, this.#spoken, this.#story);
  }

  #guard(step: () => void): void {
    try {
      step();
    } catch (fault) {
      const loop = fault instanceof EndlessLoop;
      if (loop) this.#core.events.fail("STORY_GOTO_LOOP", { file: this.id }, "This loop has no line in it.");
      else this.#core.events.report(inkFinding(this.id, messageOf(fault)));
      this.finish(loop ? "loop" : "error");
    }
  }
}
