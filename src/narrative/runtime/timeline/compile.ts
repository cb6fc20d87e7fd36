import { parseScene } from "../../script/parse.ts";
import type { Core } from "../core.ts";
import { Program } from "../interpreter/program.ts";
import { text } from "../shape.ts";
import { type BeatHandlers, beatsShape, compileBeats } from "./beats.ts";
import { heroOf, type TimelineDefinition } from "./timeline-stage.ts";

/** Undefined, with the faults reported, if the script cannot be played. */
export function compileTimeline(
  core: Core,
  id: string,
  definition: TimelineDefinition,
  handlers: BeatHandlers,
): Program | undefined {
  const { events } = core;
  if (!events.fits(definition?.dialogTheme ?? "", text, "TIMELINE_SCRIPT", id, "dialogTheme")) return undefined;
  const script = typeof definition?.script === "string" ? parseScene(definition.script) : definition?.script;
  if (typeof script === "object" && script !== null && "commands" in script) {
    for (const { message, ...place } of script.errors) events.fail("STORY_SYNTAX", { file: id, ...place }, message);
    return script.errors.length > 0 ? undefined : new Program(id, script.commands, script.lines);
  }
  if (!events.fits(script, beatsShape, "TIMELINE_SCRIPT", id, "script")) return undefined;
  return new Program(id, compileBeats(core, script, heroOf(definition), handlers));
}
