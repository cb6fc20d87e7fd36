import type { Story } from "inkjs/types";
import { messageOf } from "../../text/errors.ts";
import type { Core } from "../runtime/core.ts";
import type { DialogLine } from "../runtime/dialog/line.ts";
import type { EndReason } from "../runtime/events.ts";
import { object, ShapeFault, text } from "../runtime/shape.ts";
import type { StoryPosition, StoryRequest, StoryRun, StoryStart } from "../runtime/story/sources.ts";
import { inkFinding } from "./compile.ts";
import { dialogLine, isBlank, offeredChoices, type Spoken, spokenShape } from "./lines.ts";
import { pathAt, spokenAt } from "./places.ts";
import { asksRestart, restart, stageTags } from "./staging.ts";
import { InkVariables } from "./variables.ts";

export type InkFunctions = Record<string, (...values: never[]) => unknown>;

const LONGEST_SILENCE_MS = 3000;
const MOST_BLANK_LINES = 10_000;
const LONGEST_SEARCH = 5000;

class EndlessLoop extends Error {}

/** Feeds an ink story to the dialog. */
export class InkRun implements StoryRun {
  readonly id: string;
  readonly free: boolean;
  readonly #core: Core;
  readonly #request: StoryRequest;
  readonly #story: Story;
  readonly #edition: string;
  readonly #variables: InkVariables;
  #spoken: Spoken = { knot: "", text: "", tags: [], repeat: true };
  #repeating = false;
  #over = false;
  #failed = false;

  constructor(core: Core, request: StoryRequest, story: Story, edition: string, functions: InkFunctions) {
    this.id = request.name;
    this.free = request.free;
    this.#core = core;
    this.#request = request;
    this.#story = story;
    this.#edition = edition;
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
        return this.#repeating ? 0 : call(...values);
      };
      story.BindExternalFunctionGeneral(name, external, false);
    }
  }

  position(): StoryPosition {
    return spokenAt(this.id, this.#story);
  }

  start({ label, line, file = this.id }: StoryStart): void {
    this.#guard(() => {
      this.#variables.start();
      const knot = line === undefined ? label : pathAt(this.id, this.#story, file, line);
      if (knot !== undefined) this.#story.ChoosePathString(knot);
      this.#play();
    });
  }

  advance(): void {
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
    const state = this.#story.state.toJson();
    const [spoken, failed] = [this.#spoken, this.#failed];
    return () => {
      this.#story.state.LoadJson(state);
      this.#spoken = spoken;
      this.#failed = failed;
      return this.#line();
    };
  }

  bookmark(): unknown {
    return { edition: this.#edition, state: this.#story.state.toJson(), spoken: this.#spoken };
  }

  load(bookmark: unknown, page: number): () => void {
    const { edition, state, spoken } = object(({ need }) => ({
      edition: need("edition", text),
      state: need("state", text),
      spoken: need("spoken", spokenShape),
    }))(bookmark, "save.story.bookmark");
    const edited = edition !== this.#edition;
    try {
      this.#story.state.LoadJson(edited ? this.#withoutPlace(state) : state);
    } catch (fault) {
      throw new ShapeFault("save.story.bookmark.state", `is not a state of this story (${messageOf(fault)})`);
    }
    return () =>
      this.#guard(() => {
        this.#spoken = spoken;
        if (edited && !this.#findAgain(spoken)) this.#play(true);
        else this.#core.reader.present(this, this.#line(), page, "loaded");
      });
  }

  /** ink saves its place as offsets, which any edit makes wrong. Variables and visit counts go by name and last. */
  #withoutPlace(state: string): string {
    const { variablesState, visitCounts, turnIndices, turnIdx, storySeed, previousRandom } = JSON.parse(state);
    const lasting = { variablesState, visitCounts, turnIndices, turnIdx, storySeed, previousRandom };
    return JSON.stringify({ ...JSON.parse(this.#story.state.toJson()), ...lasting });
  }

  /** Reads on from the saved knot as far as its first menu, with variables held still, to find the saved line. */
  #findAgain(wanted: Spoken): boolean {
    const story = this.#story;
    const [knotName = "", stitch = ""] = wanted.knot.split(".");
    const knot = story.KnotContainerWithName(knotName);
    const path = knot && (knot.namedContent.has(stitch) ? wanted.knot : knotName);
    if (path) story.ChoosePathString(path);
    const atKnot = story.state.toJson();
    let found = false;
    for (let lines = 0; !found && story.canContinue && lines < LONGEST_SEARCH; lines++) {
      found = this.#continue(true).text === wanted.text;
    }
    if (found) return true;
    story.state.LoadJson(atKnot);
    const where = path ? `the knot "${path}"` : "the top of the story";
    this.#core.events.warn("SAVE_MOVED", { file: this.id }, `The story has been edited; back at ${where}.`);
    return false;
  }

  #continue(again: boolean): Spoken {
    this.#repeating = again;
    const story = this.#story;
    const before = story.state.currentPathString;
    this.#variables.fromFlags();
    story.ContinueAsync(LONGEST_SILENCE_MS);
    if (!story.asyncContinueComplete) throw new EndlessLoop();
    if (again) this.#variables.fromFlags();
    else this.#variables.toFlags();
    // Only the names of the knot and the stitch: the rest of a path is offsets.
    const path = story.state.previousPointer.path?.toString() ?? before ?? "";
    const knot = /^[^.\d][^.-]*(?:\.[^.\d][^.-]*)?(?=\.|$)/.exec(path)?.[0] ?? "";
    return { knot, text: (story.currentText ?? "").trim(), tags: story.currentTags ?? [], repeat: false };
  }

  /** With `again`, what the story does on the way to its next line has been done before the save. */
  #play(again = false): void {
    const { reader } = this.#core;
    let tags: string[] = [];
    for (let blank = 0; this.#story.canContinue; blank++) {
      if (blank > MOST_BLANK_LINES) throw new EndlessLoop();
      const spoken = this.#continue(again);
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
      reader.present(this, this.#line());
      return;
    }
    this.#spoken = { ...this.#spoken, repeat: true };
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
