import { z } from "zod";
import { Failure } from "../failure.ts";
import type { Served } from "./connection.ts";
import type { Client } from "./openai-client.ts";

const entrySchema = z.object({
  id: z.string(),
  owned_by: z.string().optional().catch(undefined),
  /** vLLM's path to the weights. */
  root: z.string().optional().catch(undefined),
  /** llama.cpp's account of them. */
  meta: z.object({ n_params: z.number(), size: z.number() }).optional().catch(undefined),
});
const listSchema = z.object({ data: z.array(entrySchema) });

async function listed(client: Client): Promise<z.infer<typeof entrySchema>[]> {
  return listSchema.safeParse(await client.get("/models")).data?.data ?? [];
}

export async function onlyModel(client: Client): Promise<string> {
  const names = (await listed(client)).map(({ id }) => id);
  if (names.length === 1 && names[0]) return names[0];
  const offered = names.slice(0, 8).join(", ") || "—";
  throw new Failure("absent", "judgeFault.model-needed", { offered });
}

/** What llama.cpp or vLLM has loaded. Their replies hold only an alias, or repeat the name that was asked for. */
export async function listedModel(client: Client, model: string): Promise<Served | undefined> {
  const entries = await listed(client);
  const entry = entries.find(({ id }) => id === model) ?? (entries.length === 1 ? entries[0] : undefined);
  if (entry?.owned_by === "llamacpp") return { name: entry.id, weights: JSON.stringify(entry.meta) };
  return entry?.owned_by === "vllm" ? { name: entry.id, weights: entry.root } : undefined;
}
