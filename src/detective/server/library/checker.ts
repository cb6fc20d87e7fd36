import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { Refused } from "../../../access/refused.ts";
import type { CheckedCase } from "../../case/check/check.ts";
import type { CaseFolder } from "../../case/folder.ts";
import { isText } from "../../case/layout.ts";
import { OPENING_BYTES } from "../../case/openings.ts";

const WORKER = new URL("../../../../dist/detective/server/library/check-worker.js", import.meta.url);
const PATIENCE_MS = 30_000;

/** Checks cases in a thread of its own, so that an author's typing never holds up a running game. */
export class Checker {
  readonly #oneAtATime = pLimit(1);
  #worker: Worker | undefined;

  check({ files }: CaseFolder): Promise<CheckedCase> {
    const outline = files.map(([path, bytes]) => [
      path,
      new Uint8Array(isText(path) ? bytes : bytes.subarray(0, OPENING_BYTES)),
    ]);
    return this.#oneAtATime(async () => {
      this.#worker ??= new Worker(WORKER, { execArgv: [] }).on("error", () => void this.close());
      const signal = AbortSignal.timeout(PATIENCE_MS);
      this.#worker.postMessage(outline);
      try {
        const [checked] = await once(this.#worker, "message", { signal });
        return checked;
      } catch (error) {
        await this.close();
        throw signal.aborted ? new Refused(422, "check-too-slow") : error;
      }
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
