import type { Clock } from "./clock.ts";
import type { Backlog } from "./dialog/backlog.ts";
import type { Speaker } from "./dialog/line.ts";
import type { Rollback } from "./dialog/rollback.ts";
import type { Events } from "./events.ts";
import type { ReadFile } from "./files.ts";
import type { Flags } from "./flags.ts";
import type { Gate } from "./gate.ts";
import type { Hosts } from "./hosts.ts";
import type { Input } from "./input.ts";
import type { JsonErrorFinder } from "./json-place.ts";
import type { I18n } from "./language/i18n.ts";
import type { Wording } from "./language/wording.ts";
import type { Prefetcher } from "./stage/prefetch.ts";
import type { Stage } from "./stage/stage.ts";
import type { Voice } from "./stage/voice.ts";

/** The state of one runtime that its parts share. */
export interface Services {
  backlog: Backlog;
  cast: Map<string, Speaker>;
  clock: Clock;
  events: Events;
  findJsonError: JsonErrorFinder | undefined;
  flags: Flags;
  gate: Gate;
  hosts: Hosts;
  i18n: I18n;
  input: Input;
  /** Lets stories load the dictionary of a language that is newly chosen. */
  onLanguage(lang: string): void;
  prefetcher: Prefetcher;
  /** Through the `fs` host. `ink.js` must use this one, since its own copy of the code knows another `Problem` class. */
  readFile: ReadFile;
  rollback: Rollback;
  stage: Stage;
  voice: Voice;
  wording: Wording;
}
