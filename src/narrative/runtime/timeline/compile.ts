import { parseScene } from "../../script/parse.ts";
import type { Core } from "../core.ts";
import { Program } from "../performance/program.ts";
import { text } from "../shape.ts";
import { playEffects } from "../stage/effects.ts";
import { beatsShape, compileBeats, type Stagehand } from "./beats.ts";
import { heroOf, stageBeat, type TimelineDefinition } from "./timeline-stage.ts";

interface Playing extends Pick<Stagehand, "emit" | "marker" | "ending"> {
  /** The definition as it stands in the run, whose hero may have changed. */
  definition(): TimelineDefinition | undefined;
}

/** Undefined, with the faults reported, if the script cannot be played. */
export function compileTimeline(
  core: Core,
  id: string,
  definition: TimelineDefinition,
  playing: Playing,
): Program | undefined {
  const { events, flags, rollback } = core;
  if (!events.fits(definition?.dialogTheme ?? "", text, "TIMELINE_SCRIPT", id, "dialogTheme")) return undefined;
  const script = typeof definition?.script === "string" ? parseScene(definition.script) : definition?.script;
  if (typeof script === "object" && script !== null && "commands" in script) {
    for (const { message, ...place } of script.errors) events.fail("STORY_SYNTAX", { file: id, ...place }, message);
    return script.errors.length > 0 ? undefined : new Program(id, script.commands, script.lines);
  }
  if (!events.fits(script, beatsShape, "TIMELINE_SCRIPT", id, "script")) return undefined;
  const steps = compileBeats(script, {
    ...playing,
    hero: heroOf(definition),
    stage(beat, hurried) {
      for (const lack of stageBeat(core, playing.definition() ?? definition, beat, hurried)) {
        events.warn("TIMELINE_STAGE", { file: id }, `The timeline has no ${lack}.`);
      }
    },
    effects: (beat, hurried) => playEffects(core, beat, hurried),
    call(callback) {
      rollback.fence();
      callback(flags.values);
    },
  });
  return new Program(id, steps);
}
