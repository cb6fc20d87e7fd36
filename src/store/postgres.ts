import { randomUUID } from "node:crypto";
import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import { codeOf } from "../text/errors.ts";
import { type Message, message } from "../text/message.ts";
import type { Channel, Peers } from "./peers.ts";

const CHANNELS: Channel[] = ["commits", "signals"];
/** PostgreSQL takes 8000 bytes in a notification. */
const PAYLOAD_BYTES = 7500;
const RECONNECT_MS = 1000;
const LISTEN_AGAIN_MS = 10_000;
const TIMEOUTS = { connectionTimeoutMillis: 5000, query_timeout: 30_000, keepAlive: true };
/** A transaction whose connection went silent would otherwise hold its room's locks for hours. */
const SESSION = "set idle_in_transaction_session_timeout = '60s'";
const UNTRUSTED = [
  "DEPTH_ZERO_SELF_SIGNED_CERT",
  "SELF_SIGNED_CERT_IN_CHAIN",
  "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
  "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
];

/** A lost connection fails the query at hand, and unheard it would also end the process. */
function ignore(): void {}

/** A query that timed out still holds its connection. Ended, it leaves the pool and fails no later query. */
function endAfterSilence(client: pg.Client): void {
  const end = (error: unknown): unknown => error instanceof pg.DatabaseError || client.end().catch(ignore);
  client.query = new Proxy(client.query, {
    apply(query, self, args) {
      const result: unknown = Reflect.apply(query, self, args);
      if (result instanceof Promise) result.catch(end);
      return result;
    },
  });
}

/** What mends a failure to connect, where the error's own words do not say. */
export function adviceOn(error: unknown): Message | undefined {
  if (codeOf(error) === "ERR_TLS_CERT_ALTNAME_INVALID") return message("store.certificate-name");
  return UNTRUSTED.includes(codeOf(error)) ? message("store.certificate-untrusted") : undefined;
}

class PostgresPeers implements Peers {
  readonly #url: string;
  readonly #pool: pg.Pool;
  readonly #node = randomUUID();
  readonly #listeners = new Set<{ channel: Channel; listener: Parameters<Peers["listen"]>[1] }>();
  readonly #unsent = new Map<Channel, string[]>();
  #ear: pg.Client | null = null;
  #closed = false;

  constructor(url: string, pool: pg.Pool) {
    this.#url = url;
    this.#pool = pool;
  }

  tell(channel: Channel, message: unknown): void {
    if (this.#unsent.size === 0) setImmediate(() => this.#flush());
    const waiting = this.#unsent.get(channel) ?? [];
    waiting.push(JSON.stringify(message));
    this.#unsent.set(channel, waiting);
  }

  listen(channel: Channel, listener: Parameters<Peers["listen"]>[1]): () => void {
    const entry = { channel, listener };
    this.#listeners.add(entry);
    if (!this.#ear) this.#connect();
    return () => this.#listeners.delete(entry);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#ear?.end().catch(ignore);
  }

  #flush(): void {
    for (const [channel, messages] of this.#closed ? [] : this.#unsent) {
      const batches: string[] = [];
      for (const message of messages.filter((text) => Buffer.byteLength(text) < PAYLOAD_BYTES)) {
        const last = batches.at(-1);
        if (last !== undefined && Buffer.byteLength(last + message) < PAYLOAD_BYTES)
          batches[batches.length - 1] += `,${message}`;
        else batches.push(message);
      }
      const payloads = batches.map((batch) => `["${this.#node}",${batch}]`);
      this.#pool
        .query("select pg_notify($1, payload) from unnest($2::text[]) payload", [`storyhall_${channel}`, payloads])
        .catch(ignore);
    }
    this.#unsent.clear();
  }

  #connect(): void {
    if (this.#closed) return;
    const ear = new pg.Client({ connectionString: this.#url, application_name: "storyhall listener", ...TIMEOUTS });
    this.#ear = ear;
    const lost = (): void => {
      if (this.#ear !== ear) return;
      this.#ear = null;
      ear.end().catch(ignore);
      setTimeout(() => this.#ear ?? this.#connect(), RECONNECT_MS).unref();
    };
    ear.on("error", lost).on("end", lost);
    ear.on("notification", ({ channel, payload = "[]" }) => {
      const [node, ...messages]: [string, ...unknown[]] = JSON.parse(payload);
      for (const entry of node === this.#node ? [] : this.#listeners) {
        if (`storyhall_${entry.channel}` === channel) for (const message of messages) entry.listener(message, node);
      }
    });
    const listening = CHANNELS.map((channel) => `listen storyhall_${channel}`).join(";");
    // Listening sends nothing, so only asking again finds a connection that has gone silent.
    const listen = async (): Promise<void> => {
      await ear.query(listening);
      setTimeout(() => this.#ear === ear && !this.#closed && listen().catch(lost), LISTEN_AGAIN_MS).unref();
    };
    ear.connect().then(listen).catch(lost);
  }
}

export function connectPostgres(url: string): { dialect: Dialect; peers: Peers & { close(): Promise<void> } } {
  const onConnect = (client: pg.ClientBase): unknown => {
    client.on("error", ignore);
    if (client instanceof pg.Client) endAfterSilence(client);
    return client.query(SESSION);
  };
  const pool = new pg.Pool({ connectionString: url, application_name: "storyhall", onConnect, ...TIMEOUTS });
  pool.on("error", ignore);
  return { dialect: new PostgresDialect({ pool }), peers: new PostgresPeers(url, pool) };
}
