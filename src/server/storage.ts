import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { type Cancel, type Clock, repeat } from "../live/clock.ts";
import type { Api } from "../platform/http/api.ts";
import { MARK } from "../store/files.ts";
import type { Store } from "../store/store.ts";

const CHECK_MS = 3000;
const DAY_MS = 24 * 60 * 60_000;

interface Needs {
  store: Store;
  clock: Clock;
  onFault(error: unknown): void;
}

export function serveHealth(app: Api, { store, onFault }: Needs): void {
  const health = z.object({ ok: z.boolean() });
  const schema = { summary: "Whether the server is up and can store", response: { 200: health, 503: health } };
  // Anyone may ask, so all who ask at once share one check.
  let checking: Promise<boolean> | undefined;
  const check = async (): Promise<boolean> => {
    try {
      await store.check();
      return true;
    } catch (error) {
      onFault(error);
      return false;
    } finally {
      checking = undefined;
    }
  };
  app.get("/healthz", { schema }, async (_, reply) => {
    checking ??= check();
    const ok = await Promise.race([checking, setTimeout(CHECK_MS, false, { ref: false })]);
    return reply.status(ok ? 200 : 503).send({ ok });
  });
}

export function reclaimDaily({ log }: Api, { store, clock, onFault }: Needs): Cancel {
  return repeat(clock, DAY_MS, async () => {
    if ((await store.files.reclaim(clock.now()).catch(onFault)) !== "not-ours") return;
    log.warn(
      `No unused file is deleted, since the file store is not marked as this database's alone. If no other database uses it, delete its ${MARK}.`,
    );
  });
}
