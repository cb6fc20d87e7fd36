import OpenAI from "openai";
import type { Endpoint } from "../judge.ts";
import { HttpFailure } from "./http-failure.ts";
import type { Transport } from "./transport.ts";

/** An OpenAI-compatible server. Replies are unknown, since servers differ. */
export interface Client {
  /** Ends in `/v1`, or in whatever the server has in its place. */
  baseUrl: string;
  /** A path is taken from `baseUrl`. */
  get(pathOrUrl: string): Promise<unknown>;
  post(pathOrUrl: string, body: object): Promise<unknown>;
}

export function clientOf({ url, key }: Endpoint, transport: Transport): Client {
  const { origin, pathname } = new URL(url);
  const baseURL = origin + (pathname.replace(/(\/chat\/completions)?\/*$/, "") || "/v1");
  // Everything is spelled out, or the SDK would send the OPENAI_* variables to whatever server this is.
  const account = { baseURL, apiKey: key || "none", adminAPIKey: null, organization: null, project: null };
  const send = (method: "get" | "post", path: string, body?: object): Promise<unknown> =>
    transport.call((options, signal) => new OpenAI({ ...account, ...options })[method](path, { body, signal }));
  return { baseUrl: baseURL, get: (path) => send("get", path), post: (path, body) => send("post", path, body) };
}

/** For a page that only some servers have. One that is starting (503) or limiting may well have it. */
export function ifOffered(error: unknown): undefined {
  if (error instanceof HttpFailure && error.status !== 503 && error.cause !== "rate-limited") return undefined;
  if (error instanceof Error && error.cause === "malformed") return undefined;
  throw error;
}
