import { createHash, randomBytes } from "node:crypto";
import type { FastifyRequest } from "fastify";

/** The id for what a request creates. A repeat with the same `Idempotency-Key` gets the same id, and so makes nothing new. */
export function idFor({ headers, url }: Pick<FastifyRequest, "headers" | "url">, account: { id: string }): string {
  const key = headers["idempotency-key"];
  const bytes = key ? createHash("sha256").update(`${account.id} ${url} ${key}`).digest() : randomBytes(9);
  return bytes.toString("hex", 0, 9);
}
