import { type Memory, recall } from "../memory.ts";

/** Edits, as a document before and after them. Either may lack the parts that the two share. */
export interface Change<Doc> {
  base: Doc;
  mine: Doc;
}

export interface Parts<Doc> {
  /** A document without the parts that it shares with another. */
  apartFrom(document: Doc, other: Doc): Doc;
  parse(kept: unknown): Doc | undefined;
}

/** Edits that the server has not confirmed, kept in the browser so that they outlive the tab. */
export class Unsent<Doc> {
  readonly #memory: Memory;
  readonly #parts: Parts<Doc>;
  #key: string;
  /** The entries that the next `keep` replaces. */
  #own: string[] = [];
  #found: string[] = [];

  constructor(memory: Memory, key: string, parts: Parts<Doc>) {
    this.#memory = memory;
    this.#key = key;
    this.#parts = parts;
  }

  /** What any tab has left, oldest first. */
  find(): Change<Doc>[] {
    return Object.entries(this.#read()).flatMap(([name, entry]) => {
      const [base, mine] = [entry?.base, entry?.mine].map(this.#parts.parse);
      if (!base || !mine) return [];
      this.#found.push(name);
      return { base, mine };
    });
  }

  /** This tab's own changes now include those that were found. */
  adopt(): void {
    this.#own.push(...this.#found.splice(0));
  }

  /** False if the browser has no room for them, or blocks its storage. */
  keep(changes: Change<Doc>[]): boolean {
    const { apartFrom } = this.#parts;
    const others = Object.entries(this.#read()).filter(([name]) => !this.#own.includes(name));
    // Each write takes new names, so that a tab which adopts an entry never deletes a later one.
    const own = changes.map(({ base, mine }): [string, Change<Doc>] => [
      crypto.getRandomValues(new Uint32Array(2)).join("-"),
      { base: apartFrom(base, mine), mine: apartFrom(mine, base) },
    ]);
    const isKept = this.#memory.setItem(this.#key, JSON.stringify(Object.fromEntries([...others, ...own])));
    if (isKept) this.#own = own.map(([name]) => name);
    return isKept;
  }

  /** Hands all that is kept to another document, or with no key forgets it. */
  moveTo(key?: string): void {
    const all = JSON.stringify(this.#read());
    this.#memory.setItem(this.#key, "{}");
    if (key === undefined) return;
    this.#memory.setItem(key, all);
    this.#key = key;
  }

  #read(): Record<string, Change<unknown> | null> {
    return { ...recall<Record<string, Change<unknown> | null>>(this.#memory, this.#key) };
  }
}
