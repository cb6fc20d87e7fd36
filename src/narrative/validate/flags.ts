import { message } from "../../text/message.ts";
import { parseCondition } from "../script/conditions.ts";
import type { Commit, Instruction } from "../script/ir.ts";
import { type SceneFile, type StoryReport, spotOf } from "./folder.ts";

/** One for each option of a menu, so some may be undefined. */
export function conditionsOf(step: Instruction | undefined): (string | undefined)[] {
  if (step?.op === "choice") return step.choices.map(({ condition }) => condition);
  return step?.op === "branch" ? [step.condition] : [];
}

export const lastChoice = (value: number): Commit => ({ key: "_last_choice", mode: "=", value });

export function commitsOf(step: Instruction | undefined): Commit[] {
  if (step?.op === "choice") return [lastChoice(0), ...step.choices.flatMap(({ commits }) => commits)];
  return step?.op === "commit" ? [step] : [];
}

const unnumbered = (key: string): string => key.replace(/\d+/g, "");

/** A game may set flags of its own, so only one that looks like a misspelling is reported. `door2` is not `door1`. */
export function checkFlags(scenes: SceneFile[], report: StoryReport): void {
  const set = new Set(scenes.flatMap(({ script }) => script.commands.flatMap(commitsOf)).map(({ key }) => key));
  const passed = new Set([...set].map(unnumbered));
  const check = (scene: SceneFile, index: number, option: number, condition: string): void => {
    for (const { key } of parseCondition(condition)?.any.flat() ?? []) {
      if (key.length < 3 || passed.has(unnumbered(key))) continue;
      const plain = message("storyCheck.unset-flag", { key });
      const said = report.suggest(plain, [key, () => set]);
      if (said === plain) passed.add(unnumbered(key));
      else report.warning("STORY_FLAG", spotOf(scene, index, key, option), said);
    }
  };
  for (const scene of scenes) {
    for (const [index, step] of scene.script.commands.entries()) {
      for (const [option, condition] of conditionsOf(step).entries()) {
        if (condition) check(scene, index, option, condition);
      }
    }
  }
}
