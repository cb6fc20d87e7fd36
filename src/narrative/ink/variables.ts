import type { Story } from "inkjs/types";
import type { Flags } from "../runtime/flags.ts";
import type { FlagValue } from "../script/ir.ts";
import { own } from "../script/own.ts";

const isFlagValue = (value: unknown): value is number | string | boolean =>
  typeof value !== "object" && value !== undefined;

/** What each story last put in a runtime's flags, in this run or an earlier one. */
const leftovers = new WeakMap<Flags, Map<string, Map<string, FlagValue>>>();

/** Keeps ink's global variables and the game's flags equal. A list or a divert is shown as text, and is read-only. */
export class InkVariables {
  readonly #story: Story;
  readonly #flags: Flags;
  readonly #left: Map<string, FlagValue>;
  readonly #names: string[];

  constructor(story: Story, flags: Flags, storyName: string) {
    this.#story = story;
    this.#flags = flags;
    const byStory = leftovers.get(flags) ?? new Map<string, Map<string, FlagValue>>();
    this.#left = byStory.get(storyName) ?? new Map();
    leftovers.set(flags, byStory.set(storyName, this.#left));
    this.#names = Object.keys(story.variablesState).filter((name) =>
      story.variablesState.GlobalVariableExistsWithName(name),
    );
  }

  /** A new run takes the flags that others have set, but not what it left there itself the last time. */
  forgetLeftovers(): void {
    for (const [name, left] of this.#left) if (own(this.#flags.values, name) === left) this.#flags.set(name, undefined);
  }

  toFlags(): void {
    for (const name of this.#names) {
      const value = this.#story.variablesState.$(name);
      const flag = isFlagValue(value) ? value : String(value);
      if (own(this.#flags.values, name) === flag) continue;
      this.#left.set(name, flag);
      this.#flags.set(name, flag);
    }
  }

  fromFlags(): void {
    const { variablesState } = this.#story;
    for (const name of this.#names) {
      const flag = own(this.#flags.values, name);
      const value = variablesState.$(name);
      if (isFlagValue(flag) && isFlagValue(value) && flag !== value) variablesState.$(name, flag);
    }
  }
}
