import { randomBytes } from "node:crypto";
import { isDuplicate } from "../store/log.ts";
import type { Database, Tables } from "../store/tables.ts";
import { hashPassword, isPassword } from "./passwords.ts";

export type Account = Pick<Tables["accounts"], "id" | "name" | "role">;

const PUBLIC = ["id", "name", "role"] as const;
/** Stands in place of a hash, so no password matches it. */
const CLOSED = "closed";
/** Likewise, for a person who has yet to set a password. */
const UNSET = "unset";

export function loginOf(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

export class Accounts {
  readonly #db: Database;
  readonly #now: () => number;

  constructor(db: Database, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  /** With no password it is entered by links alone; null marks the program's own. Undefined if the name is taken. */
  async create(name: string, role: Account["role"], password?: string | null): Promise<Account | undefined> {
    const account = { id: randomBytes(9).toString("hex"), name, role };
    const secret = password === null ? null : password === undefined ? UNSET : await hashPassword(password);
    try {
      const row = { ...account, login: loginOf(name), password: secret, created_at: this.#now() };
      await this.#db.insertInto("accounts").values(row).execute();
      return account;
    } catch (error) {
      if (isDuplicate(error)) return undefined;
      throw error;
    }
  }

  /** An account for the program's own use, which no password opens. */
  async ensure(name: string, role: Account["role"] = "host"): Promise<Account> {
    await this.create(name, role, null);
    const own = this.#db.selectFrom("accounts").select(PUBLIC).where("password", "is", null);
    const account = await own.where("login", "=", loginOf(name)).executeTakeFirst();
    return account ?? this.ensure(`${name}+`, role);
  }

  async verify(name: string, password: string): Promise<Account | undefined> {
    const row = await this.#db.selectFrom("accounts").selectAll().where("login", "=", loginOf(name)).executeTakeFirst();
    return (await isPassword(password, row?.password)) && row
      ? { id: row.id, name: row.name, role: row.role }
      : undefined;
  }

  async setPassword(id: string, password: string): Promise<void> {
    const secret = await hashPassword(password);
    await this.#db.updateTable("accounts").set({ password: secret }).where("id", "=", id).execute();
  }

  /** Lets a closed account in again, by links alone. */
  async reopen(id: string): Promise<void> {
    const closed = this.#db.updateTable("accounts").where("id", "=", id).where("password", "=", CLOSED);
    await closed.set({ password: UNSET }).execute();
  }

  /** The account keeps its games and campaigns, and a new password opens it again. */
  async close(id: string): Promise<void> {
    await this.#db.updateTable("accounts").set({ password: CLOSED }).where("id", "=", id).execute();
  }

  byId(id: string): Promise<Account | undefined> {
    return this.#db.selectFrom("accounts").select(PUBLIC).where("id", "=", id).executeTakeFirst();
  }

  byName(name: string): Promise<Account | undefined> {
    return this.#db.selectFrom("accounts").select(PUBLIC).where("login", "=", loginOf(name)).executeTakeFirst();
  }

  async all(): Promise<(Account & { closed: boolean })[]> {
    const rows = await this.#db.selectFrom("accounts").selectAll().orderBy("created_at").execute();
    return rows.map(({ id, name, role, password }) => ({ id, name, role, closed: password === CLOSED }));
  }

  async hasOwner(): Promise<boolean> {
    return (await this.all()).some(({ role }) => role === "owner");
  }
}
