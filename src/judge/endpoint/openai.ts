import OpenAI, { APIError } from "openai";
import { z } from "zod";
import { Failure } from "../failure.ts";
import type { Endpoint, Question } from "../judge.ts";
import { total } from "../logistic.ts";
import type { Connection } from "./connection.ts";
import { HttpFailure } from "./patience.ts";
import { type Completion, INSTRUCTIONS, MAX_REPLY_TOKENS, promptFor, replyFormat } from "./prompt.ts";

type Options = Partial<OpenAI.ChatCompletionCreateParamsNonStreaming>;

const structured = (question: Question): Options => ({
  response_format: {
    type: "json_schema",
    json_schema: { name: "verdict", strict: true, schema: replyFormat(question) },
  },
});
const DIALECTS: Record<string, (question: Question) => Options> = {
  logprobs: (question) => ({ ...structured(question), temperature: 0, logprobs: true, top_logprobs: 5 }),
  structured: (question) => ({ ...structured(question), temperature: 0 }),
  // Reasoning models take no temperature.
  reasoning: structured,
  plain: () => ({}),
};

const candidateSchema = z.object({ token: z.string(), logprob: z.number() });
const tokenSchema = candidateSchema.extend({ top_logprobs: z.array(candidateSchema).default([]) });
const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
  logprobs: z
    .object({ content: z.array(tokenSchema) })
    .optional()
    .catch(undefined),
});
const responseSchema = z.object({ choices: z.array(choiceSchema) });

/** Past this, differences between probabilities are rounding. */
const SMALLEST_PROBABILITY = 1e-7;

function verdictOdds(tokens: z.infer<typeof tokenSchema>[]): number | undefined {
  const word = (token: string): string => token.replace(/\W/g, "").toLowerCase();
  // Nothing after the verdict can be a yes or a no.
  const verdict = tokens.findLast(({ token }) => word(token) === "yes" || word(token) === "no");
  if (!verdict?.top_logprobs.length) return undefined;
  const chance = (wanted: string): number =>
    total(verdict.top_logprobs.filter(({ token }) => word(token) === wanted).map(({ logprob }) => Math.exp(logprob)));
  return Math.log((chance("yes") + SMALLEST_PROBABILITY) / (chance("no") + SMALLEST_PROBABILITY));
}

function completionOf(response: unknown): Completion {
  const choice = responseSchema.safeParse(response).data?.choices[0];
  if (!choice)
    throw new Failure("malformed", "The reply is not a chat completion", "Сервер отвечает не так, как OpenAI");
  if (choice.message.refusal || choice.finish_reason === "content_filter") {
    throw new Failure("refused", "The model refused to answer", "Модель отказалась отвечать");
  }
  if (choice.finish_reason === "length")
    throw new Failure("truncated", "The model's reply was cut off", "Ответ модели оборван");
  return { text: choice.message.content ?? "", verdictOdds: verdictOdds(choice.logprobs?.content ?? []) };
}

function rethrow(error: unknown): never {
  throw error instanceof APIError ? new HttpFailure(error.status, error.headers, error.message) : error;
}

async function onlyModel(client: OpenAI, signal: AbortSignal): Promise<string> {
  const names = (await client.models.list({ signal }).catch(rethrow)).data.map(({ id }) => id);
  if (names.length === 1 && names[0]) return names[0];
  const offered = names.slice(0, 8).join(", ") || "—";
  throw new Failure(
    "absent",
    `Name a model in the settings or in STORYHALL_JUDGE_MODEL. It offers: ${offered}`,
    `Укажите модель в настройках или в STORYHALL_JUDGE_MODEL. На сервере есть: ${offered}`,
  );
}

function baseUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + (pathname.replace(/(\/chat\/completions)?\/*$/, "") || "/v1");
}

export async function connect({ url, model: named, key }: Endpoint, signal: AbortSignal): Promise<Connection> {
  // Everything is spelled out, or the SDK would send the OPENAI_* variables to whatever server this is.
  const client = new OpenAI({
    baseURL: baseUrl(url),
    apiKey: key || "none",
    adminAPIKey: null,
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: "off",
  });
  const model = named || (await onlyModel(client, signal));
  const dialects = Object.entries(DIALECTS).map(([name, options]) => ({
    name,
    async complete(question: Question, signal: AbortSignal): Promise<Completion> {
      const messages: OpenAI.ChatCompletionMessageParam[] = [
        { role: "system", content: INSTRUCTIONS },
        { role: "user", content: promptFor(question) },
      ];
      const request = { ...options(question), model, messages, max_completion_tokens: MAX_REPLY_TOKENS };
      return completionOf(await client.chat.completions.create(request, { signal }).catch(rethrow));
    },
  }));
  async function chat(content: string, signal: AbortSignal): Promise<string> {
    const request = { model, messages: [{ role: "user" as const, content }] };
    return completionOf(await client.chat.completions.create(request, { signal }).catch(rethrow)).text;
  }
  return { model, dialects, chat };
}
