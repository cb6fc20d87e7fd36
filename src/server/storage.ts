import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { type Cancel, repeat } from "../live/clock.ts";
import type { Services } from "../platform/feature.ts";
import type { Api } from "../platform/http/api.ts";
import { clearLeftovers } from "../platform/media/scratch.ts";
import { MARK, PARTIAL } from "../store/files.ts";

const CHECK_MS = 3000;
const DAY_MS = 24 * 60 * 60_000;

export function serveHealth(app: Api, { store, onFault }: Services): void {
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

export async function clearAfterCrash({ store, scratch, onFault }: Services): Promise<void> {
  await Promise.all([clearLeftovers(scratch), clearLeftovers(store.files.folder, PARTIAL)]).catch(onFault);
}

export function reclaimDaily({ log }: Api, services: Services): Cancel {
  const { store, clock, onFault } = services;
  return repeat(clock, DAY_MS, async () => {
    await clearAfterCrash(services);
    if ((await store.files.reclaim(clock.now()).catch(onFault)) !== "not-ours") return;
    log.warn(
      `No unused file is deleted, since the file store is not marked as this database's alone. If no other database uses it, delete its ${MARK}.`,
    );
  });
}
