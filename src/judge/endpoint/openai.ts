import type OpenAI from "openai";
import { z } from "zod";
import { Failure } from "../failure.ts";
import type { Endpoint, Question } from "../judge.ts";
import { total } from "../logistic.ts";
import type { Connection, Served } from "./connection.ts";
import { HttpFailure } from "./http-failure.ts";
import { listedModel, onlyModel } from "./listing.ts";
import { ollamaChat, ollamaModel } from "./ollama.ts";
import { type Client, clientOf, ifOffered } from "./openai-client.ts";
import { type Completion, INSTRUCTIONS, MAX_REPLY_TOKENS, promptFor, replyFormat } from "./prompt.ts";
import type { Transport } from "./transport.ts";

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
const responseSchema = z.object({ model: z.string().nullish(), choices: z.array(choiceSchema) });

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
  const { model, choices: [choice] = [] } = responseSchema.safeParse(response).data ?? {};
  if (!choice) throw new Failure("malformed", "judgeFault.not-openai");
  if (choice.message.refusal || choice.finish_reason === "content_filter") {
    throw new Failure("refused", "judgeFault.refused");
  }
  if (choice.finish_reason === "length") throw new Failure("truncated", "judgeFault.reply-cut-off");
  return { model, text: choice.message.content ?? "", verdictOdds: verdictOdds(choice.logprobs?.content ?? []) };
}

type Lookup = (client: Client, model: string) => Promise<Served | undefined>;

/** How a self-hosted server says which weights it holds under a name. */
async function findLookup(client: Client, model: string): Promise<Lookup | undefined> {
  for (const lookup of [ollamaModel, listedModel]) if (await lookup(client, model).catch(ifOffered)) return lookup;
  return undefined;
}

export async function connect(endpoint: Endpoint, transport: Transport): Promise<Connection> {
  const client = clientOf(endpoint, transport);
  const model = endpoint.model || (await onlyModel(client));
  const isOpenAi = new URL(endpoint.url).hostname === "api.openai.com";
  const lookup = isOpenAi ? undefined : await findLookup(client, model);
  const send = async (request: Options): Promise<Completion> =>
    completionOf(await client.post("/chat/completions", { ...request, model }));

  // Ollama silently ignores the newer name. OpenAI's reasoning models refuse the older one, and say so.
  let limit = isOpenAi ? "max_completion_tokens" : "max_tokens";
  async function sendLimited(request: Options): Promise<Completion> {
    const tried = limit;
    try {
      return await send({ ...request, [tried]: MAX_REPLY_TOKENS });
    } catch (error) {
      const wantsNewer = error instanceof HttpFailure && error.message.includes("max_completion_tokens");
      if (!wantsNewer || tried !== "max_tokens") throw error;
      limit = "max_completion_tokens";
      return sendLimited(request);
    }
  }

  const dialects = Object.entries(DIALECTS).map(([name, options]) => ({
    name,
    async complete(question: Question) {
      const messages: OpenAI.ChatCompletionMessageParam[] = [
        { role: "system", content: INSTRUCTIONS },
        { role: "user", content: promptFor(question) },
      ];
      const { model: replied, ...completion } = await sendLimited({ ...options(question), messages });
      return { ...completion, served: (await lookup?.(client, model)) ?? { name: replied || model } };
    },
  }));
  const ask = async (content: string): Promise<string> => (await send({ messages: [{ role: "user", content }] })).text;
  const chat = (prompts: string[]): Promise<string[]> =>
    lookup === ollamaModel ? ollamaChat(client, model, prompts) : Promise.all(prompts.map(ask));
  return { model, dialects, chat };
}
