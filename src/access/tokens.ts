import { createHash, randomBytes } from "node:crypto";
import type { Database } from "../store/tables.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** A token's subject is an account, except for `welcome` (the role on offer), `screen` (a room) and `waiting` (a code). */
const LIFETIMES = {
  session: 90 * DAY,
  welcome: 7 * DAY,
  link: DAY,
  recovery: DAY,
  screen: 90 * DAY,
  waiting: 30 * MINUTE,
};
export type Purpose = keyof typeof LIFETIMES;
/** These last from their latest use, so that none runs out in the middle of a show. */
const PROLONGED: Purpose[] = ["session", "screen"];

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Only hashes are stored, so a copy of the database opens nothing. */
export class Tokens {
  readonly #db: Database;
  readonly #now: () => number;

  constructor(db: Database, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  async issue(purpose: Purpose, subject: string): Promise<string> {
    const token = newToken();
    const row = { hash: hashOf(token), purpose, subject, expires_at: this.#now() + LIFETIMES[purpose] };
    await this.#db.deleteFrom("tokens").where("expires_at", "<", this.#now()).execute();
    await this.#db.insertInto("tokens").values(row).execute();
    return token;
  }

  async subjectOf(purpose: Purpose, token: string | undefined): Promise<string | undefined> {
    if (!token) return undefined;
    const row = await this.#db.selectFrom("tokens").selectAll().where("hash", "=", hashOf(token)).executeTakeFirst();
    if (row?.purpose !== purpose || row.expires_at <= this.#now()) return undefined;
    const expires_at = this.#now() + LIFETIMES[purpose];
    if (PROLONGED.includes(purpose) && expires_at - row.expires_at > DAY) {
      const prolong = this.#db.updateTable("tokens").set({ expires_at }).where("hash", "=", row.hash);
      // A full disk must not lock the host out.
      await prolong.execute().catch(() => {});
    }
    return row.subject;
  }

  /** True for the one caller who used the token up. */
  async spend(token: string): Promise<boolean> {
    const result = await this.#db.deleteFrom("tokens").where("hash", "=", hashOf(token)).executeTakeFirst();
    return result.numDeletedRows > 0n;
  }

  /** Gives the oldest live token of one purpose and subject another. False if there is none. */
  async convert([purpose, subject]: [Purpose, string], to: [Purpose, string]): Promise<boolean> {
    const oldest = this.#db
      .selectFrom("tokens")
      .select("hash")
      .where((is) => is.and({ purpose, subject }))
      .where("expires_at", ">", this.#now())
      .orderBy("expires_at")
      .limit(1);
    const changed = { purpose: to[0], subject: to[1], expires_at: this.#now() + LIFETIMES[to[0]] };
    const result = await this.#db.updateTable("tokens").set(changed).where("hash", "=", oldest).executeTakeFirst();
    return result.numUpdatedRows > 0n;
  }

  /** Ends an account's sessions, and every link that would begin one. */
  async revokeAll(account: string): Promise<void> {
    const purposes: Purpose[] = ["session", "link", "recovery"];
    await this.#db.deleteFrom("tokens").where("purpose", "in", purposes).where("subject", "=", account).execute();
  }
}
