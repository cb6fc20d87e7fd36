import type { Endpoint } from "../judge.ts";
import { connectTo, shownFailure } from "./connect.ts";
import { Transport } from "./transport.ts";

/** A long text takes longer than an answer does. */
const REPLY_MS = 180_000;

/** Sends each prompt to the endpoint's model as a chat of its own. Throws `Failure`. */
export async function chat(endpoint: Endpoint, prompts: string[]): Promise<{ model: string; replies: string[] }> {
  const done = new AbortController();
  try {
    const connection = await connectTo(endpoint, new Transport(done.signal, REPLY_MS));
    return { model: connection.model, replies: await connection.chat(prompts) };
  } catch (error) {
    throw shownFailure(endpoint, error);
  } finally {
    done.abort();
  }
}
