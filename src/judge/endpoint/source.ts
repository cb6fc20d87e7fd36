import { createHash } from "node:crypto";
import type { Examiner, ExaminerSource } from "../examiner.ts";
import { Failure } from "../failure.ts";
import type { Endpoint, Question } from "../judge.ts";
import { connectorFor, hostOf, shownFailure } from "./connect.ts";
import type { Dialect } from "./connection.ts";
import { MOST_AT_ONCE, paced } from "./pace.ts";
import { HttpFailure, Patience } from "./patience.ts";
import { INSTRUCTIONS, readCompletion } from "./prompt.ts";

const PROBE: Question = { lang: "en", question: "What was the weapon?", reference: "A knife", answer: "a knife" };

/** Finds what the endpoint accepts, and whether it really gives log-probabilities: some ignore the request. */
async function probe(dialects: Dialect[], patience: Patience): Promise<{ dialect: Dialect; exact: boolean }> {
  let refusal: unknown;
  for (const dialect of dialects) {
    try {
      const { verdictOdds } = await patience.run((signal) => dialect.complete(PROBE, signal));
      return { dialect, exact: verdictOdds !== undefined };
    } catch (error) {
      // OpenAI answers 403 to a request for log-probabilities from a model that keeps them to itself.
      if (!(error instanceof HttpFailure && [400, 403, 422].includes(error.status ?? 0))) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

async function start(endpoint: Endpoint, closing: AbortSignal): Promise<Examiner> {
  const patience = new Patience(closing);
  const { model, dialects } = await patience.run(await connectorFor(endpoint));
  const { dialect, exact } = await probe(dialects, patience);
  const instructions = createHash("sha256").update(INSTRUCTIONS).digest("hex").slice(0, 12);
  const inTurn = paced();
  return {
    id: [new URL(endpoint.url).origin, model, dialect.name, exact ? "measured" : "stated", instructions].join(" "),
    name: model,
    async read(question) {
      const { text, verdictOdds } = await inTurn(() => patience.run((signal) => dialect.complete(question, signal)));
      // A calibration fitted on one kind of score says nothing of the other.
      if (exact && verdictOdds === undefined)
        throw new Failure("malformed", "The reply has no log-probabilities", "В ответе нет вероятностей токенов");
      return readCompletion(question, { text, verdictOdds: exact ? verdictOdds : undefined });
    },
    close: async () => undefined,
  };
}

export function endpointSource(endpoint: Endpoint): ExaminerSource {
  const withoutKey = (error: unknown): never => {
    throw shownFailure(endpoint, error);
  };
  return {
    name: endpoint.model || hostOf(endpoint),
    concurrency: MOST_AT_ONCE,
    async start(closing) {
      const examiner = await start(endpoint, closing).catch(withoutKey);
      return { ...examiner, read: (question) => examiner.read(question).catch(withoutKey) };
    },
  };
}
