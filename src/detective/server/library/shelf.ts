import type { Account } from "../../../access/accounts.ts";
import { Refused } from "../../../access/refused.ts";
import type { Store } from "../../../store/store.ts";
import type { Language } from "../../../text/language.ts";
import type { Case } from "../../case/case.ts";
import type { CheckedCase } from "../../case/check/check.ts";
import type { CaseFolder } from "../../case/folder.ts";
import { pathKey } from "../../case/layout.ts";
import type { LibraryCase } from "../../case/library.ts";
import type { Checker } from "./checker.ts";
import { type Contents, loadFolder, outlineOf } from "./contents.ts";
import { PUBLISHED, type Published } from "./records.ts";

export interface Shelved {
  id: string;
  /** Null for a shipped case. */
  author: Published["author"] | null;
  editions: Case[];
  checked(): Promise<CheckedCase>;
  file(path: string): Promise<Uint8Array | undefined>;
  folder(): Promise<CaseFolder>;
}

export function editionIn({ editions }: Pick<Shelved, "editions">, language: Language | undefined): Case {
  const edition = editions.find((candidate) => candidate.language === language) ?? editions[0];
  if (!edition) throw new Refused(404, "not-found");
  return edition;
}

export function mayReplace(account: Account, { author }: Pick<Shelved, "author">): boolean {
  return author !== null && (account.role === "owner" || account.id === author.id);
}

/** The library: the shipped cases, and those that were published from the studio. */
export class Shelf {
  readonly #store: Store;
  readonly #checker: Checker;
  readonly #shipped: Shelved[];
  readonly #checks = new Map<string, { version: string; checked: Promise<CheckedCase> }>();

  constructor(store: Store, checker: Checker, shipped: LibraryCase[]) {
    this.#store = store;
    this.#checker = checker;
    this.#shipped = shipped.map((source) => ({
      id: source.id,
      author: null,
      get editions() {
        return source.editions;
      },
      checked: () => this.#check(source.id, "", () => source.folder),
      file: async (path) => source.folder.get(path),
      folder: async () => source.folder,
    }));
  }

  async all(): Promise<Shelved[]> {
    const stored = (await this.#store.records.list(PUBLISHED)).filter(({ id }) => !this.#isShipped(id));
    return [...this.#shipped, ...(await Promise.all(stored.map(({ id, value }) => this.#open(id, value))))];
  }

  async find(id: string): Promise<Shelved | undefined> {
    const stored = this.#isShipped(id) ? undefined : await this.#store.records.get(PUBLISHED, id);
    return stored ? this.#open(id, stored) : this.#shipped.find((candidate) => candidate.id === id);
  }

  async get(id: string): Promise<Shelved> {
    const found = await this.find(id);
    if (!found) throw new Refused(404, "not-found");
    return found;
  }

  async publish(account: Account, id: string, { texts, media }: Contents): Promise<void> {
    const { records } = this.#store;
    const fresh = { texts, media, author: { id: account.id, name: account.name } };
    if (!this.#isShipped(id) && (await records.create(PUBLISHED, id, fresh)) === "created") return;
    const old = await this.get(id);
    if (!old.author || !mayReplace(account, old)) throw new Refused(409, "case-id-taken");
    await records.put(PUBLISHED, id, { ...fresh, author: old.author });
  }

  async withdraw(account: Account, id: string): Promise<void> {
    if (!mayReplace(account, await this.get(id))) throw new Refused(403, "forbidden");
    await this.#store.records.remove(PUBLISHED, id);
    this.#checks.delete(id);
  }

  #isShipped(id: string): boolean {
    return this.#shipped.some((candidate) => candidate.id === id);
  }

  #check(id: string, version: string, folder: () => CaseFolder): Promise<CheckedCase> {
    const known = this.#checks.get(id);
    if (known?.version === version) return known.checked;
    const checked = this.#checker.check(folder());
    this.#checks.set(id, { version, checked });
    checked.catch(() => this.#checks.delete(id));
    return checked;
  }

  async #open(id: string, stored: Published): Promise<Shelved> {
    const { files } = this.#store;
    const checked = await this.#check(id, JSON.stringify(stored), () => outlineOf(stored));
    return {
      id,
      author: stored.author,
      editions: checked.editions,
      checked: async () => checked,
      async file(path) {
        const hash = stored.media[pathKey(path)]?.hash;
        return hash === undefined ? undefined : files.read(hash);
      },
      folder: () => loadFolder(files, stored),
    };
  }
}
