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
  /** By person, and then by node. */
  readonly #elsewhere = new Map<string, Map<string, { attendance: PresenceEntry; until: number }>>();
  readonly #people = new Map<string, PresenceEntry>();
  #presence: Presence | null = null;

  constructor(since: number) {
    this.#since = since;
  }

  /** A new object after each change. Its `people` are not copied, so an older one shows the change too. */
  get presence(): Presence {
    this.#presence ??= { since: this.#since, people: this.#people };
    return this.#presence;
  }

  get here(): ReadonlyMap<string, PresenceEntry> {
    return this.#here;
  }

  /** Whether anyone is connected to another node. */
  get isSpread(): boolean {
    for (const nodes of this.#elsewhere.values()) {
      for (const { attendance } of nodes.values()) if (attendance.online) return true;
    }
    return false;
  }

  note({ id, role }: Actor, change: Partial<PresenceEntry>): PresenceEntry {
    const attendance = { role, online: false, activeAt: null, status: null, ...this.#here.get(id), ...change };
    if (attendance.online || attendance.activeAt !== null) this.#here.set(id, attendance);
    else this.#here.delete(id);
    this.#combine(id);
    return attendance;
  }

  hear(node: string, id: string, attendance: PresenceEntry, now: number): void {
    const nodes = this.#elsewhere.get(id) ?? new Map();
    this.#elsewhere.set(id, nodes.set(node, { attendance, until: now + UPDATE_LIFETIME_MS }));
    this.#combine(id);
  }

  /** Counts those whose node has fallen silent as gone. True if there were any. */
  expire(now: number): boolean {
    const before = this.presence;
    for (const [id, nodes] of this.#elsewhere) {
      for (const [node, heard] of nodes) {
        if (heard.until >= now) continue;
        const attendance = { ...heard.attendance, online: false, status: null, gesture: null };
        // A captain's last activity outlives their node, or the role could be taken at once.
        if (attendance.activeAt === null) nodes.delete(node);
        else nodes.set(node, { attendance, until: Number.POSITIVE_INFINITY });
        this.#combine(id);
      }
      if (nodes.size === 0) this.#elsewhere.delete(id);
    }
    return this.presence !== before;
  }

  #combine(id: string): void {
    let entry = this.#here.get(id);
    for (const { attendance } of this.#elsewhere.get(id)?.values() ?? []) entry = combine(entry, attendance);
    if (entry) this.#people.set(id, entry);
    else this.#people.delete(id);
    this.#presence = null;
  }
}
