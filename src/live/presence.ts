import type { Actor, Presence, PresenceEntry } from "./rules.ts";

/** How long another node's word holds. Nodes repeat themselves more often than this, until they die. */
const UPDATE_LIFETIME_MS = 12_000;

function combine(a: PresenceEntry | undefined, b: PresenceEntry): PresenceEntry {
  if (!a) return b;
  return { ...(a.online ? a : b), activeAt: Math.max(a.activeAt ?? 0, b.activeAt ?? 0) || null };
}

/** Who is in a room, on this node and on the others. */
export class PresenceTracker {
  readonly #since: number;
  readonly #here = new Map<string, PresenceEntry>();
  readonly #elsewhere = new Map<string, { id: string; attendance: PresenceEntry; until: number }>();
  #presence: Presence | null = null;

  constructor(since: number) {
    this.#since = since;
  }

  /** The same object until something changes. */
  get presence(): Presence {
    if (this.#presence) return this.#presence;
    const people = new Map(this.#here);
    for (const { id, attendance } of this.#elsewhere.values()) people.set(id, combine(people.get(id), attendance));
    this.#presence = { since: this.#since, people };
    return this.#presence;
  }

  get here(): ReadonlyMap<string, PresenceEntry> {
    return this.#here;
  }

  note({ id, role }: Actor, change: Partial<PresenceEntry>): PresenceEntry {
    const attendance = { role, online: false, activeAt: null, status: null, ...this.#here.get(id), ...change };
    if (attendance.online || attendance.activeAt !== null) this.#here.set(id, attendance);
    else this.#here.delete(id);
    this.#presence = null;
    return attendance;
  }

  hear(node: string, id: string, attendance: PresenceEntry, now: number): void {
    this.#elsewhere.set(`${node} ${id}`, { id, attendance, until: now + UPDATE_LIFETIME_MS });
    this.#presence = null;
  }

  /** Counts those whose node has fallen silent as gone. True if there were any. */
  expire(now: number): boolean {
    const silent = [...this.#elsewhere].filter(([, { until }]) => until < now);
    for (const [key, heard] of silent) {
      const attendance = { ...heard.attendance, online: false, status: null, gesture: null };
      // A captain's last activity outlives their node, or the role could be taken at once.
      if (attendance.activeAt === null) this.#elsewhere.delete(key);
      else this.#elsewhere.set(key, { ...heard, attendance, until: Number.POSITIVE_INFINITY });
      this.#presence = null;
    }
    return silent.length > 0;
  }
}
