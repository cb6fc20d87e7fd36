import { diskFiles } from "./hosts/disk.ts";
import { assemble, type Runtime, type RuntimeOptions } from "./runtime/runtime.ts";
import { themeReader } from "./theme/reader.ts";

export type { Finding } from "../text/findings.ts";
export { type Clock, ManualClock } from "./runtime/clock.ts";
export type { CutsceneStep } from "./runtime/cutscene/cutscene-steps.ts";
export type { BacklogEntry } from "./runtime/dialog/backlog.ts";
export type { DialogDefinition, DialogNode } from "./runtime/dialog/conversation.ts";
export type { Choice, LineOptions, Speaker } from "./runtime/dialog/line.ts";
export type { NarrativeEvents } from "./runtime/events.ts";
export type { Actor, CameraHost, FileHost, ResourceHost, SoundHost } from "./runtime/hosts.ts";
export type { InputHost } from "./runtime/input.ts";
export type { SavedState, SaveOptions } from "./runtime/saves/saves.ts";
export type { Scenery } from "./runtime/stage/stage.ts";
export type { Beat } from "./runtime/timeline/beats.ts";
export type { TimelineDefinition } from "./runtime/timeline/timeline-stage.ts";
export type { FlagValue, Instruction, Script } from "./script/ir.ts";
export type { ThemeSpec } from "./theme/compile.ts";
export { expandChoiceSlots, prepareMarkup } from "./theme/roles.ts";
export type { Runtime, RuntimeOptions };

/**
 * A runtime with no view. Runtimes share nothing, so a server can keep one for each room. In Node it reads files
 * from the working folder; give it an `fs` of your own before it plays a stranger's script.
 */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return assemble({ fs: diskFiles("."), ...options }, { themeReader }).runtime;
}
