import type { Kysely } from "kysely";

/** Times are milliseconds since 1970, and documents are JSON text, so that every SQL database holds them alike. */
export interface Tables {
  rooms: {
    id: string;
    kind: string;
    owner: string;
    code: string;
    created_at: number;
    summary: string;
    /** 1 while a deadline or a job is owed, so that a restart opens the room. */
    busy: number;
    alive_at: number;
  };
  events: {
    room: string;
    sequence: number;
    version: number;
    at: number;
    actor: string;
    command: string | null;
    data: string;
  };
  accounts: {
    id: string;
    name: string;
    login: string;
    role: "owner" | "host" | "author";
    password: string | null;
    created_at: number;
  };
  tokens: {
    hash: string;
    purpose: string;
    subject: string;
    expires_at: number;
    /** The browser that a screen or a host's phone was paired in, and when. */
    browser: string | null;
    paired_at: number | null;
  };
  /** The stored files that this database has put or named. No backup holds this table or the next. */
  files: { hash: string; unnamed_since: number | null };
  /** One row, which tells this database from every other, also from one restored from its backup. */
  identity: { id: string };
  leases: { room: string; job: string; until: number };
  records: { kind: string; id: string; version: number; data: string };
}

export type Database = Kysely<Tables>;
