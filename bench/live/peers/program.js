import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const text = { type: "string" };

export const { values: flags } = parseArgs({
  options: { sample: text, data: text, durable: { type: "boolean" }, tick: text },
});

/** A phone's view `before` and `after` the stage opens, and the `opening` that it is sent. */
export const sample = JSON.parse(readFileSync(flags.sample));

/** Tells the load generator where the server listens. */
export function ready(server) {
  console.log(JSON.stringify({ origin: `http://127.0.0.1:${server.address().port}` }));
}
