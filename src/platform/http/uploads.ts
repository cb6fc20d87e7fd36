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

export { SANDBOXED } from "./send.ts";

export function bytesOf({ body }: { body: unknown }): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
