import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply } from "fastify";
import { sendJson } from "../../platform/http/send.ts";

async function* piecesOf(items: Iterable<object>): AsyncGenerator<string> {
  let comma = "";
  yield "[";
  for (const item of items) {
    yield comma + JSON.stringify(item);
    comma = ",";
    await setImmediate();
  }
  yield "]";
}

/** Sends a JSON list of many megabytes an item at a time, so that running games go on in between. */
export function sendList(reply: FastifyReply, items: Iterable<object>): FastifyReply {
  return sendJson(reply, Readable.from(piecesOf(items)));
}
