import { type Cancel, type Clock, repeat } from "../../live/clock.ts";
import type { Rooms } from "../../live/rooms.ts";
import type { Store } from "../../store/store.ts";
import { type Detective, detective, type GameSummary } from "../rules/detective.ts";
import { FIGURES } from "./library/records.ts";
import type { Practice } from "./practice.ts";

const HOUR_MS = 60 * 60_000;

export interface Removal {
  store: Store;
  rooms: Rooms<Detective>;
  practice: Practice;
}

export async function removeGame({ store, rooms, practice }: Removal, id: string): Promise<void> {
  practice.dismiss(id);
  await rooms.remove(id);
  await store.records.remove(FIGURES, id);
}

/** A rehearsal that somebody is in waits for a later hour. */
export function expireRehearsals(needs: Removal & { clock: Clock; onFault(error: unknown): void }): Cancel {
  const { store, rooms, clock, onFault } = needs;
  const games = store.db.selectFrom("rooms").select(["id", "summary"]).where("kind", "=", detective.kind);
  const expire = async (): Promise<void> => {
    for (const { id, summary } of await games.where("summary", "like", '%"expiresAt":%').execute()) {
      const { expiresAt = Number.POSITIVE_INFINITY }: GameSummary = JSON.parse(summary);
      if (expiresAt <= clock.now() && !rooms.isAttended(id)) await removeGame(needs, id);
    }
  };
  return repeat(clock, HOUR_MS, () => expire().catch(onFault));
}
