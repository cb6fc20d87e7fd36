import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import { Failure } from "../failure.ts";
import type { Endpoint, Question } from "../judge.ts";
import { type Connection, MAX_CHAT_TOKENS } from "./connection.ts";
import { type Completion, INSTRUCTIONS, MAX_REPLY_TOKENS, promptFor, replyFormat } from "./prompt.ts";
import type { Transport } from "./transport.ts";

const DEFAULT_MODEL: Anthropic.Model = "claude-haiku-4-5";

const DIALECTS: Record<string, (question: Question) => Partial<Anthropic.MessageCreateParamsNonStreaming>> = {
  structured: (question) => ({ output_config: { format: { type: "json_schema", schema: replyFormat(question) } } }),
  plain: () => ({}),
};

const responseSchema = z.object({
  model: z.string().nullish(),
  stop_reason: z.string().nullish(),
  content: z.array(z.object({ text: z.string().optional() })),
});

function completionOf(response: unknown): Completion {
  const message = responseSchema.safeParse(response).data;
  if (!message) throw new Failure("malformed", "judgeFault.not-anthropic");
  if (message.stop_reason === "refusal") throw new Failure("refused", "judgeFault.refused");
  if (message.stop_reason === "max_tokens" || message.stop_reason === "model_context_window_exceeded") {
    throw new Failure("truncated", "judgeFault.reply-cut-off");
  }
  return { text: message.content.map(({ text }) => text ?? "").join(""), model: message.model };
}

export async function connect({ url, model: named, key }: Endpoint, transport: Transport): Promise<Connection> {
  if (!key) throw new Failure("unauthorized", "judgeFault.key-needed");
  const account = { baseURL: url.replace(/(\/v1(\/messages)?)?\/*$/, ""), apiKey: key, authToken: null };
  const send = (request: Anthropic.MessageCreateParamsNonStreaming): Promise<Completion> =>
    transport
      .call((options, signal) => new Anthropic({ ...account, ...options }).messages.create(request, { signal }))
      .then(completionOf);
  const model = named || DEFAULT_MODEL;
  const dialects = Object.entries(DIALECTS).map(([name, options]) => ({
    name,
    async complete(question: Question) {
      const messages: Anthropic.MessageParam[] = [{ role: "user", content: promptFor(question) }];
      const request = { ...options(question), model, system: INSTRUCTIONS, messages, max_tokens: MAX_REPLY_TOKENS };
      const reply = await send(request);
      return { text: reply.text, served: { name: reply.model || model } };
    },
  }));
  const ask = async (content: string): Promise<string> =>
    (await send({ model, messages: [{ role: "user", content }], max_tokens: MAX_CHAT_TOKENS })).text;
  return { model, dialects, chat: (prompts) => Promise.all(prompts.map(ask)) };
}
