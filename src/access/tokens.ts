import { createHash, randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { Database, Tables } from "../store/tables.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const EVENING = 16 * 60 * MINUTE;

const LIFETIMES = {
  // The subject of these is an account. A `visit` is a session begun where others could read its cookie.
  session: 90 * DAY,
  visit: EVENING,
  link: DAY,
  recovery: DAY,
  // The role on offer.
  welcome: 7 * DAY,
  // A room. A link becomes the token of the first device to use it; only the demo's pairs any number.
  screen: 90 * DAY,
  "screen-link": 7 * DAY,
  "demo-screen-link": DAY,
  console: EVENING,
  "console-link": 10 * MINUTE,
  // The code that a screen shows.
  waiting: 30 * MINUTE,
};
export type Purpose = keyof typeof LIFETIMES;
/** These last from their latest use, so that none runs out in the middle of a show. */
const PROLONGED: Purpose[] = ["session", "screen"];

const ID_LENGTH = 21;

export interface Device {
  id: string;
  kind: "screen" | "console";
  /** Its `User-Agent`. This and the time are unknown for a screen that the first release paired. */
  browser: string | null;
  pairedAt: number | null;
}

/** What a device goes by in a room: the beginning of its token's hash. */
export function deviceId(hash: string): string {
  return hash.slice(0, ID_LENGTH);
}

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

  /** With `device`, the token is one that a browser already holds, and is listed among the room's devices. */
  async issue(purpose: Purpose, subject: string, device?: { token: string; browser: string }): Promise<string> {
    const token = device?.token ?? newToken();
    const row = { ...this.#row(purpose, token, device?.browser), subject };
    await this.#db.deleteFrom("tokens").where("expires_at", "<", this.#now()).execute();
    await this.#db
      .insertInto("tokens")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return token;
  }

  async subjectOf(purposes: Purpose | Purpose[], token: string | undefined): Promise<string | undefined> {
    if (!token) return undefined;
    const row = await this.#db.selectFrom("tokens").selectAll().where("hash", "=", hashOf(token)).executeTakeFirst();
    const purpose = [purposes].flat().find((wanted) => wanted === row?.purpose);
    if (!row || !purpose || row.expires_at <= this.#now()) return undefined;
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

  /** Uses up a link, and puts a device's token in its place. Returns the room, to the one caller who did so. */
  async exchange(
    link: string,
    kind: Device["kind"],
    device: { token: string; browser: string },
  ): Promise<string | undefined> {
    const row = await this.#db
      .updateTable("tokens")
      .set(this.#row(kind, device.token, device.browser))
      .where((is) => is.and({ hash: hashOf(link), purpose: `${kind}-link` }))
      .where("expires_at", ">", this.#now())
      .returning("subject")
      .executeTakeFirst();
    return row?.subject;
  }

  /** The screens and the host's phones that are paired with a room, oldest first. */
  async devicesOf(room: string): Promise<Device[]> {
    const rows = await this.#db
      .selectFrom("tokens")
      .selectAll()
      .where("subject", "=", room)
      .where("purpose", "in", ["screen", "console"])
      .where("expires_at", ">", this.#now())
      .execute();
    return rows
      .map(({ hash, purpose, browser, paired_at }): Device => {
        const kind = purpose === "screen" ? "screen" : "console";
        return { id: deviceId(hash), kind, browser, pairedAt: paired_at };
      })
      .sort((a, b) => (a.pairedAt ?? 0) - (b.pairedAt ?? 0));
  }

  /** The demo's link goes too, or the device would pair itself again. */
  async unpair(room: string, id: string): Promise<void> {
    await this.#db
      .deleteFrom("tokens")
      .where("subject", "=", room)
      .where((is) => is(sql`substr(hash, 1, ${sql.lit(ID_LENGTH)})`, "=", id).or("purpose", "=", "demo-screen-link"))
      .execute();
  }

  /** Ends an account's sessions, its phones' consoles, and every link that would begin one. */
  async revokeAll(account: string): Promise<void> {
    const rooms = this.#db.selectFrom("rooms").select("id").where("owner", "=", account);
    const consoles: Purpose[] = ["console", "console-link"];
    await this.#db.deleteFrom("tokens").where("subject", "=", account).execute();
    await this.#db.deleteFrom("tokens").where("purpose", "in", consoles).where("subject", "in", rooms).execute();
  }

  #row(purpose: Purpose, token: string, browser?: string): Omit<Tables["tokens"], "subject"> {
    const now = this.#now();
    const pairing = browser === undefined ? { browser: null, paired_at: null } : { browser, paired_at: now };
    return { hash: hashOf(token), purpose, expires_at: now + LIFETIMES[purpose], ...pairing };
  }
}
