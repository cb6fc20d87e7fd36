import { compileInk } from "./ink/compile.ts";
import { type InkFunctions, InkRun } from "./ink/run.ts";
import { routes } from "./runtime/route/routes.ts";
import type { StoryFormat } from "./runtime/story/sources.ts";

/** `createRuntime({ ink: ink() })` plays `.ink` files and their compiled `.json`. `functions` are ink's EXTERNALs. */
export function ink({ functions = {} }: { functions?: InkFunctions } = {}): StoryFormat {
  const format: StoryFormat = (core, request) => {
    const { story, findings, edition } = compileInk(request.name, request.text, core.readFile);
    for (const finding of findings) core.events.report(finding);
    return story && new InkRun(core, request, story, edition, functions);
  };
  return Object.assign(format, { routes });
}
