import type { FastifyRequest } from "fastify";
import type { Api } from "./api.ts";

/**
 * In this scope each upload is the request's whole body, whatever its content type.
 * `admit` runs first, so that a stranger's body is never read.
 */
export function takeUploads(scope: Api, admit: (request: FastifyRequest) => Promise<unknown>): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));
  scope.addHook("onRequest", async (request) => void (await admit(request)));
}

/** For replies that hold a user's file: it keeps an SVG from running script when it is opened by itself. */
export const SANDBOXED = {
  "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

export function bytesOf({ body }: { body: unknown }): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
