import type { Backend, BackendSource, Reading } from "../backend.ts";
import { Failure } from "../failure.ts";
import type { Endpoint, Question } from "../judge.ts";
import { adaptiveConcurrency, MOST_AT_ONCE } from "./concurrency.ts";
import { connectTo, hostOf, shownFailure } from "./connect.ts";
import type { Dialect, Served } from "./connection.ts";
import { HttpFailure } from "./http-failure.ts";
import { identityOf } from "./identity.ts";
import { readCompletion } from "./prompt.ts";
import { Transport } from "./transport.ts";

const PROBE: Question = { lang: "en", question: "What was the weapon?", reference: "A knife", answer: "a knife" };

function rejectsDialect(error: unknown): boolean {
  if (!(error instanceof HttpFailure)) return false;
  // OpenAI answers 403 to a request for log-probabilities from a model that keeps them to itself.
  return [400, 403, 422].includes(error.status) && ["refused", "unauthorized"].includes(error.cause);
}

/** Finds what the endpoint accepts, and whether it really gives log-probabilities: some ignore the request. */
async function probe(dialects: Dialect[]): Promise<{ dialect: Dialect; exact: boolean; served: Served }> {
  let refusal: unknown;
  for (const dialect of dialects) {
    try {
      const { verdictOdds, served } = await dialect.complete(PROBE);
      return { dialect, exact: verdictOdds !== undefined, served };
    } catch (error) {
      if (!rejectsDialect(error)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

async function start(endpoint: Endpoint, closing: AbortSignal, fail: (error: unknown) => never): Promise<Backend> {
  const transport = new Transport(closing);
  const { model, dialects } = await connectTo(endpoint, transport);
  const { dialect, exact, served } = await probe(dialects);
  const asking = { url: endpoint.url, model, dialect: dialect.name, exact };
  const inTurn = adaptiveConcurrency(transport);
  const complete: Dialect["complete"] = (question) => inTurn(() => dialect.complete(question));
  async function read(question: Question): Promise<Reading> {
    const { text, verdictOdds, served } = await complete(question);
    // A calibration fitted on one kind of score says nothing of the other.
    if (exact && verdictOdds === undefined) throw new Failure("malformed", "judgeFault.no-logprobs");
    const reading = readCompletion(question, { text, verdictOdds: exact ? verdictOdds : undefined });
    return { ...reading, by: identityOf(asking, served) };
  }
  return {
    ...identityOf(asking, served),
    identify: async () => identityOf(asking, (await complete(PROBE).catch(fail)).served),
    read: (question) => read(question).catch(fail),
    close: async () => undefined,
  };
}

export function endpointSource(endpoint: Endpoint): BackendSource {
  const withoutKey = (error: unknown): never => {
    throw shownFailure(endpoint, error);
  };
  return {
    name: endpoint.model || hostOf(endpoint),
    concurrency: MOST_AT_ONCE,
    start: (closing) => start(endpoint, closing, withoutKey).catch(withoutKey),
  };
}
