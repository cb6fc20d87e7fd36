import { compileInk, copyStory } from "./ink/compile.ts";
import { type InkFunctions, InkRun } from "./ink/run.ts";
import type { StoryFormat } from "./runtime/story/sources.ts";

/** `createRuntime({ ink: ink() })` plays `.ink` files and their compiled `.json`. `functions` are ink's EXTERNALs. */
export function ink({ functions = {} }: { functions?: InkFunctions } = {}): StoryFormat {
  // A whole game takes a second or more to compile, which every load would otherwise pay.
  let last:
    | (ReturnType<typeof compileInk> & { name: string; text: string; included: Map<string, unknown> })
    | undefined;
  return (core, request) => {
    const { name, text } = request;
    if (
      last?.name !== name ||
      last.text !== text ||
      [...last.included].some(([path, was]) => core.readFile(path) !== was)
    ) {
      const included = new Map<string, unknown>();
      const compiled = compileInk(name, text, (path) => {
        const content = core.readFile(path);
        included.set(path, content);
        return content;
      });
      last = { ...compiled, name, text, included };
    }
    const { story, findings, edition } = last;
    for (const finding of findings) core.events.report(finding);
    return story && new InkRun(core, request, copyStory(story), edition, functions);
  };
}
