import { compileInk } from "./ink/compile.ts";
import { type InkFunctions, InkRun } from "./ink/run.ts";
import type { StoryFormat } from "./runtime/story/sources.ts";
import type { FlagValue } from "./script/ir.ts";

/** `createRuntime({ ink: ink() })` plays `.ink` files and their compiled `.json`. `functions` are ink's EXTERNALs. */
export function ink({ functions = {} }: { functions?: InkFunctions } = {}): StoryFormat {
  const leftovers = new WeakMap<object, Map<string, Map<string, FlagValue>>>();
  return (core, request) => {
    const { story, findings, edition } = compileInk(request.name, request.text, core.readFile);
    for (const finding of findings) core.events.report(finding);
    const byStory = leftovers.get(core) ?? new Map<string, Map<string, FlagValue>>();
    const left = byStory.get(request.name) ?? new Map<string, FlagValue>();
    leftovers.set(core, byStory.set(request.name, left));
    return story && new InkRun(core, request, story, edition, functions, left);
  };
}
