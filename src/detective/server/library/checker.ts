import { Refused } from "../../../access/refused.ts";
import { Work } from "../../../platform/work/work.ts";
import type { CheckedCase } from "../../case/check/check.ts";
import type { CaseOutline } from "../../case/outline.ts";
import { checkOutline } from "./check-worker.ts";

const TIMEOUT_MS = 30_000;

/** Checks cases off the event loop, so that an author's typing never holds up a running game. */
export class Checker {
  readonly #work = new Work();

  check({ texts, media, undecodable = [] }: CaseOutline): Promise<CheckedCase> {
    const tooSlow = new Refused(422, "check-too-slow");
    return this.#work.run(checkOutline, { texts, media, undecodable }, { timeoutMs: TIMEOUT_MS, tooSlow });
  }

  close(): Promise<void> {
    return this.#work.close();
  }
}
