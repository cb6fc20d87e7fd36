import { z } from "zod";
import { Failure } from "../failure.ts";
import { MAX_CHAT_TOKENS, type Served } from "./connection.ts";
import { type Client, ifOffered } from "./openai-client.ts";

/** On the safe side: prose takes about four bytes a token, in Russian as in English. */
const BYTES_PER_TOKEN = 2;

const tagsSchema = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.string(), modified_at: z.string().default("") })),
});
const showSchema = z.object({ model_info: z.record(z.string(), z.unknown()) });
const replySchema = z.object({
  message: z.object({ content: z.string() }),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().default(0),
  eval_count: z.number().default(0),
});

const api = ({ baseUrl }: Client, page: string): string => `${baseUrl.replace(/\/v1$/, "")}/api/${page}`;

/** Undefined unless the server is Ollama and has the model. A pull or a copy changes the digest under a name. */
export async function ollamaModel(client: Client, model: string): Promise<Served | undefined> {
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  const tags = tagsSchema.safeParse(await client.get(api(client, "tags"))).data;
  const tag = tags?.models.find(({ name, digest }) => digest && names.includes(name.toLowerCase()));
  return tag && { name: tag.name, weights: tag.digest, since: Date.parse(tag.modified_at) || undefined };
}

async function longestContext(client: Client, model: string): Promise<number> {
  const shown = showSchema.safeParse(await client.post(api(client, "show"), { model }).catch(ifOffered)).data;
  const length = shown?.model_info[`${shown.model_info["general.architecture"]}.context_length`];
  return typeof length === "number" ? length : Number.POSITIVE_INFINITY;
}

/** Only Ollama's own API can widen the context. Through OpenAI's it drops what does not fit, and says nothing. */
export async function ollamaChat(client: Client, model: string, prompts: string[]): Promise<string[]> {
  // One size for all, since each new size loads the model again.
  const longest = Math.ceil(Math.max(...prompts.map((prompt) => Buffer.byteLength(prompt))) / BYTES_PER_TOKEN);
  const context = Math.min(longest + MAX_CHAT_TOKENS, await longestContext(client, model));
  const options = { num_ctx: context, num_predict: MAX_CHAT_TOKENS };
  const replies: string[] = [];
  // It answers one at a time, and a prompt that waited in its line would run out of time there.
  for (const content of prompts) {
    const messages = [{ role: "user", content }];
    const request = { model, messages, options, stream: false, truncate: false, shift: false };
    const reply = replySchema.safeParse(await client.post(api(client, "chat"), request)).data;
    if (!reply) throw new Failure("malformed", "judgeFault.not-ollama");
    // An Ollama that knows no `truncate` gives itself away by a full context.
    if (reply.prompt_eval_count + reply.eval_count >= context) {
      throw new Failure("truncated", "judgeFault.context-full", { context });
    }
    if (reply.done_reason === "length") throw new Failure("truncated", "judgeFault.reply-cut-off");
    replies.push(reply.message.content);
  }
  return replies;
}
