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
  records: {
    kind: string;
    id: string;
    /** 0 for the current version. A replaced version that is kept has its revision here. */
    replaced: number;
    /** An account's id, or empty. */
    owner: string;
    /** A second name, which no other record of the kind has for as long as this one exists. */
    slug: string | null;
    revision: number;
    changed_at: number;
    /** Of the kind's format. */
    version: number;
    summary: string | null;
    /** The length of the data that the summary was made from. */
    bytes: number;
    /** The hashes of the files that the data names. */
    files: string;
    data: string;
  };
}

export type Database = Kysely<Tables>;
