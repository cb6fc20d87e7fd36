import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply } from "fastify";
import type { Database } from "../store/tables.ts";
import { type Account, Accounts } from "./accounts.ts";
import { Refused } from "./refused.ts";
import { hashOf, newToken, Tokens } from "./tokens.ts";

export const SESSION_COOKIE = "storyhall_session";
export const SCREEN_COOKIE = "storyhall_screen";
export const DEVICE_COOKIE = "storyhall_device";
export const SEATS = ["host", "screen", "player"] as const;

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export interface Visitor {
  cookies: Record<string, string | undefined>;
}

export interface Admission {
  role: (typeof SEATS)[number];
  id: string;
  name?: string;
}

function setCookie(reply: FastifyReply, name: string, value: string, path = "/"): void {
  const secure = reply.request.protocol === "https" || reply.request.headers["x-forwarded-proto"] === "https";
  const options: CookieSerializeOptions = { path, secure, httpOnly: true, sameSite: "lax", maxAge: YEAR_SECONDS };
  reply.setCookie(name, value, options);
}

/** Who a visitor is, and which seats in a room they may take. */
export class Access {
  readonly accounts: Accounts;
  readonly tokens: Tokens;

  constructor(db: Database, now: () => number) {
    this.accounts = new Accounts(db, now);
    this.tokens = new Tokens(db, now);
  }

  async accountOf({ cookies }: Visitor): Promise<Account | undefined> {
    const id = await this.tokens.subjectOf("session", cookies[SESSION_COOKIE]);
    return id === undefined ? undefined : this.accounts.byId(id);
  }

  /** The visitor's account, which must have one of the roles. The owner has them all. */
  async require(visitor: Visitor, ...roles: Account["role"][]): Promise<Account> {
    const account = await this.accountOf(visitor);
    if (!account) throw new Refused(401, "signed-out");
    if (account.role !== "owner" && !roles.includes(account.role)) throw new Refused(403, "forbidden");
    return account;
  }

  async signIn(reply: FastifyReply, account: string): Promise<void> {
    setCookie(reply, SESSION_COOKIE, await this.tokens.issue("session", account));
  }

  /** Starts the cookie's year again. */
  staySignedIn({ cookies }: Visitor, reply: FastifyReply): void {
    const token = cookies[SESSION_COOKIE];
    if (token) setCookie(reply, SESSION_COOKIE, token);
  }

  async signOut({ cookies }: Visitor, reply: FastifyReply): Promise<void> {
    await this.tokens.spend(cookies[SESSION_COOKIE] ?? "");
    reply.clearCookie(SESSION_COOKIE, { path: "/" });
  }

  pairScreen(reply: FastifyReply, room: string, token: string): void {
    setCookie(reply, SCREEN_COOKIE, token, `/api/rooms/${room}`);
  }

  /** A phone's token means nothing until a team takes it in; the game then stores its hash. */
  knowDevice({ cookies }: Visitor, reply: FastifyReply): void {
    setCookie(reply, DEVICE_COOKIE, cookies[DEVICE_COOKIE] || newToken());
  }

  async admit(
    visitor: Visitor,
    role: Admission["role"],
    room: { id: string; owner: string },
  ): Promise<Admission | undefined> {
    if (role === "host") {
      const account = await this.accountOf(visitor);
      return account?.id === room.owner ? { role, id: account.id, name: account.name } : undefined;
    }
    const token = visitor.cookies[role === "screen" ? SCREEN_COOKIE : DEVICE_COOKIE];
    if (!token || (role === "screen" && (await this.tokens.subjectOf("screen", token)) !== room.id)) return undefined;
    return { role, id: `${role.charAt(0)}${hashOf(token).slice(0, 21)}` };
  }
}
