export interface Entry<Command> {
  id: string;
  command: Command;
}

/** Storage that never throws. Where it forgets, the entries still go out from memory. */
export type Keeper = Pick<Storage, "getItem" | "setItem">;

/** `crypto.randomUUID` is missing on plain HTTP. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(9)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Commands that the server has not answered yet, in order. With a keeper they survive a reload.
 * Tabs of one browser share a keeper: each takes on what it finds when it opens, and erases only what it holds.
 */
export class Outbox<Command> {
  entries: Entry<Command>[] = [];
  readonly #kept: { keeper: Keeper; key: string } | undefined;
  /** Ids that the server may have seen. Such an entry must not change, or the change would pass for a repeat. */
  readonly #sealed = new Set<string>();
  #newestTab: string | null | undefined;

  constructor(kept?: { keeper: Keeper; key: string }) {
    this.#kept = kept;
    kept?.keeper.setItem(`${kept.key}:tab`, newId());
    this.#sealWhatOthersSaw();
    this.entries = this.#stored();
    for (const { id } of this.entries) this.#sealed.add(id);
  }

  /** Adds a command, or folds it into the last one where `merge` can. Returns its entry's id. */
  add(command: Command, merge?: (earlier: Command, later: Command) => Command | null): string {
    this.#sealWhatOthersSaw();
    const last = this.entries.at(-1);
    const merged = last && !this.#sealed.has(last.id) ? merge?.(last.command, command) : null;
    const entry = last && merged ? { id: last.id, command: merged } : { id: newId(), command };
    this.#keep([...this.entries.filter(({ id }) => id !== entry.id), entry]);
    return entry.id;
  }

  /** The entries to send now. */
  take(most: number): Entry<Command>[] {
    const taken = this.entries.slice(0, most);
    for (const { id } of taken) this.#sealed.add(id);
    return taken;
  }

  remove(id: string): void {
    this.#sealed.delete(id);
    this.#keep(this.entries.filter((entry) => entry.id !== id));
  }

  /** A tab that has opened since the last look may send any of these. */
  #sealWhatOthersSaw(): void {
    const newest = this.#kept?.keeper.getItem(`${this.#kept.key}:tab`);
    if (newest !== this.#newestTab) for (const { id } of this.entries) this.#sealed.add(id);
    this.#newestTab = newest;
  }

  #stored(): Entry<Command>[] {
    try {
      const stored: unknown = JSON.parse(this.#kept?.keeper.getItem(this.#kept.key) ?? "[]");
      return Array.isArray(stored) ? stored.filter((entry) => typeof entry?.id === "string") : [];
    } catch {
      return [];
    }
  }

  #keep(entries: Entry<Command>[]): void {
    const own = new Set(this.entries.map(({ id }) => id));
    const others = this.#stored().filter(({ id }) => !own.has(id));
    this.entries = entries;
    this.#kept?.keeper.setItem(this.#kept.key, JSON.stringify([...others, ...entries]));
  }
}
