import type { Endpoint } from "../judge.ts";
import { connectorFor, shownFailure } from "./connect.ts";
import { Patience } from "./patience.ts";

/** A long text takes longer than an answer does. */
const DEADLINE_MS = 180_000;

/** Sends each prompt to the endpoint's model as a chat of its own. Throws `Failure`. */
export async function chat(endpoint: Endpoint, prompts: string[]): Promise<{ model: string; replies: string[] }> {
  const done = new AbortController();
  const patience = new Patience(done.signal, DEADLINE_MS);
  try {
    const connection = await patience.run(await connectorFor(endpoint));
    const replies = prompts.map((prompt) => patience.run((signal) => connection.chat(prompt, signal)));
    return { model: connection.model, replies: await Promise.all(replies) };
  } catch (error) {
    throw shownFailure(endpoint, error);
  } finally {
    done.abort();
  }
}
