import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { z } from "zod";
import { Failure } from "../failure.ts";
import type { Endpoint, Question } from "../judge.ts";
import type { Connection } from "./connection.ts";
import { HttpFailure } from "./patience.ts";
import { type Completion, INSTRUCTIONS, MAX_REPLY_TOKENS, promptFor, replyFormat } from "./prompt.ts";

const DEFAULT_MODEL: Anthropic.Model = "claude-haiku-4-5";
const MAX_CHAT_TOKENS = 4000;

const DIALECTS: Record<string, (question: Question) => Partial<Anthropic.MessageCreateParamsNonStreaming>> = {
  structured: (question) => ({ output_config: { format: { type: "json_schema", schema: replyFormat(question) } } }),
  plain: () => ({}),
};

const responseSchema = z.object({
  stop_reason: z.string().nullish(),
  content: z.array(z.object({ text: z.string().optional() })),
});

function completionOf(response: unknown): Completion {
  const message = responseSchema.safeParse(response).data;
  if (!message) throw new Failure("malformed", "The reply is not a message", "Сервер отвечает не так, как Anthropic");
  if (message.stop_reason === "refusal")
    throw new Failure("refused", "The model refused to answer", "Модель отказалась отвечать");
  if (message.stop_reason === "max_tokens" || message.stop_reason === "model_context_window_exceeded") {
    throw new Failure("truncated", "The model's reply was cut off", "Ответ модели оборван");
  }
  return { text: message.content.map(({ text }) => text ?? "").join("") };
}

function rethrow(error: unknown): never {
  throw error instanceof APIError ? new HttpFailure(error.status, error.headers, error.message) : error;
}

export async function connect({ url, model: named, key }: Endpoint): Promise<Connection> {
  if (!key)
    throw new Failure(
      "unauthorized",
      "A key is needed, in the settings or in STORYHALL_JUDGE_KEY",
      "Укажите ключ в настройках или в STORYHALL_JUDGE_KEY",
    );
  const client = new Anthropic({
    baseURL: url.replace(/(\/v1(\/messages)?)?\/*$/, ""),
    apiKey: key,
    authToken: null,
    maxRetries: 0,
    logLevel: "off",
  });
  const model = named || DEFAULT_MODEL;
  const dialects = Object.entries(DIALECTS).map(([name, options]) => ({
    name,
    async complete(question: Question, signal: AbortSignal): Promise<Completion> {
      const messages: Anthropic.MessageParam[] = [{ role: "user", content: promptFor(question) }];
      const request = { ...options(question), model, system: INSTRUCTIONS, messages, max_tokens: MAX_REPLY_TOKENS };
      return completionOf(await client.messages.create(request, { signal }).catch(rethrow));
    },
  }));
  async function chat(content: string, signal: AbortSignal): Promise<string> {
    const request = { model, messages: [{ role: "user" as const, content }], max_tokens: MAX_CHAT_TOKENS };
    return completionOf(await client.messages.create(request, { signal }).catch(rethrow)).text;
  }
  return { model, dialects, chat };
}
