import { createRuntime, ManualClock, type NarrativeEvents, type Runtime, type RuntimeOptions } from "../node.ts";
import type { PlayOptions } from "../runtime/hosts.ts";
import { own } from "../script/own.ts";

interface Clip extends PlayOptions {
  src: string;
}

export interface Rig {
  $: Runtime;
  clock: ManualClock;
  files: Record<string, string>;
  /** Every clip ever started, and those still sounding. */
  played: string[];
  sounding: Set<Clip>;
  /** The text of every line so far. */
  said: string[];
  /** Errors and warnings, as `CODE file:line`. */
  problems(): string[];
  heard<Name extends keyof NarrativeEvents>(name: Name): NarrativeEvents[Name][];
  /** Reads on until a menu or the end. */
  readOn(): void;
}

/** A runtime with a clock that stands still, files in memory and a sound host that only takes notes. */
export function rig(files: Record<string, string> = {}, options: RuntimeOptions = {}): Rig {
  const clock = new ManualClock();
  const played: string[] = [];
  const sounding = new Set<Clip>();
  const find = (handle: unknown): Clip | undefined => [...sounding].find((clip) => clip === handle);
  const $ = createRuntime({
    clock,
    fs: { readText: (path) => own(files, path) ?? null },
    resource: { preloadTexture: () => true },
    sound: {
      play(src, playOptions) {
        const clip = { src, ...playOptions };
        played.push(src);
        sounding.add(clip);
        return clip;
      },
      stop(handle) {
        const clip = find(handle);
        if (clip) sounding.delete(clip);
      },
      isPlaying: (handle) => find(handle) !== undefined,
      preload: () => true,
    },
    ...options,
  });
  const said: string[] = [];
  $.on("line", ({ text }) => said.push(text));
  $.on("error", () => {});
  return {
    $,
    clock,
    files,
    played,
    sounding,
    said,
    problems: () => $.dialog.problems().map(({ code, file, line }) => `${code} ${file}:${line}`),
    heard(name) {
      const events: NarrativeEvents[typeof name][] = [];
      $.on(name, (event) => events.push(event));
      return events;
    },
    readOn() {
      const busy = (): boolean =>
        $.story.running() || $.timeline.running() || $.cutscene.running() || $.dialog.isOpen();
      while (busy() && $.dialog.choices().length === 0) if (!$.dialog.next()) clock.advance(100);
    },
  };
}

/** As a save comes back from a disk. */
export const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** The save as version 1 had it, which differs in nothing else that is read. */
export function withoutRoute(save: unknown): unknown {
  return JSON.parse(
    JSON.stringify(save, (key, value) => (key === "route" ? undefined : key === "version" ? 1 : value)),
  );
}
