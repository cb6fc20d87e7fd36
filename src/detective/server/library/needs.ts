import { z } from "zod";
import type { Access } from "../../../access/access.ts";
import type { Judge, JudgeSettings } from "../../../judge/judge.ts";
import type { Listening } from "../../../live/addresses.ts";
import type { Clock } from "../../../live/clock.ts";
import type { Rooms } from "../../../live/rooms.ts";
import type { Store } from "../../../store/store.ts";
import { LANGUAGES } from "../../../text/language.ts";
import type { Detective } from "../../rules/detective.ts";
import type { Judging } from "../judging.ts";
import type { Checker } from "./checker.ts";
import type { Shelf } from "./shelf.ts";

/** What the routes of the library, the studio and a game's preparation share. */
export interface LibraryNeeds {
  access: Access;
  store: Store;
  clock: Clock;
  rooms: Rooms<Detective>;
  shelf: Shelf;
  checker: Checker;
  judging: Judging;
  judge(): Judge;
  judgeSettings(): JudgeSettings;
  listening(): Listening;
}

export const byId = z.object({ id: z.string() });
export const byPath = z.object({ path: z.string().min(1).max(200) });
export const byLanguage = z.object({ language: z.enum(LANGUAGES).optional() });
