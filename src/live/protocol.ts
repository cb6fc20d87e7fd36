import type { Patch } from "./patch.ts";

export const MAX_FRAME_BYTES = 32 * 1024;
/** A client pings at least this often, in case the server's clock has been set. */
export const CLOCK_CHECK_MS = 120_000;
/** The first byte of a binary message says whether the deflated frame goes on in the next one. */
export const SLICE = { last: 0, more: 1 };
/** The close code for a client that may not enter the room. */
export const DENIED = 4403;

export type EngineRefusal = "malformed" | "too-large" | "too-fast" | "storage-failed" | "failed";

/** These say nothing about the command itself, so the client keeps it and tries again. */
export const TRANSIENT: readonly string[] = ["too-fast", "storage-failed"] satisfies EngineRefusal[];

export type Answer = { ok: true } | { ok: false; code: string };

export type ClientFrame =
  /** `after` names the command sent just before, which this one must not overtake. */
  | { type: "command"; id: string; command: unknown; after?: string | undefined }
  | { type: "signal"; active?: true | undefined; status?: string | undefined; gesture?: unknown }
  | { type: "ping"; sent: number };

export type ServerFrame =
  /** The parts named in `kept` are left out, since the client holds them. */
  | { type: "view"; you: string; now: number; view: Record<string, unknown>; kept?: string[] }
  /** Changes to the view. Nearly all frames are these, so they go without a label. */
  | [Patch]
  | ({ type: "answer"; id: string | null } & Answer)
  | { type: "pong"; sent: number; now: number };
