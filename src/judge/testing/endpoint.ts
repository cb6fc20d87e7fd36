import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import type Anthropic from "@anthropic-ai/sdk";
import type OpenAI from "openai";
import { plainText } from "../examiner.ts";
import { readSplit } from "../labelled-set.ts";
import { listen } from "./loopback.ts";

export interface Request {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export interface Response {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

export const RIGHT = JSON.stringify({ fact1: true, fact2: true, flaw: "none", verdict: "yes", confidence: 80 });

/** The makers' own types keep these replies true to their APIs. */
export function chatCompletion(content: string | null, choice: Partial<OpenAI.ChatCompletion.Choice> = {}): Response {
  const message = { role: "assistant", content, refusal: null } as const;
  const choices = [{ index: 0, finish_reason: "stop" as const, logprobs: null, message, ...choice }];
  const body: OpenAI.ChatCompletion = { id: "chatcmpl-1", object: "chat.completion", created: 0, model: "m", choices };
  return { body };
}

function message(text: string, stop_reason: Anthropic.StopReason): Response {
  const content: Anthropic.TextBlock[] = [{ type: "text", text, citations: null }];
  const body: Partial<Anthropic.Message> = { id: "msg_1", type: "message", role: "assistant", content, stop_reason };
  return { body };
}

export const PROVIDERS = [
  {
    kind: "openai",
    path: "/v1/chat/completions",
    says: (content: string) => chatCompletion(content),
    cutOff: chatCompletion('{"fact1": tr', { finish_reason: "length" }),
    refusal: chatCompletion(null, { message: { role: "assistant", content: null, refusal: "I can't help." } }),
    error: (status: number, message: string, headers?: Response["headers"]): Response => ({
      status,
      headers,
      body: { error: { message, type: "server_error", param: null, code: null } },
    }),
  },
  {
    kind: "anthropic",
    path: "/v1/messages",
    says: (content: string) => message(content, "end_turn"),
    cutOff: message('{"fact1": tr', "max_tokens"),
    refusal: message("", "refusal"),
    error: (status: number, message: string, headers?: Response["headers"]): Response => ({
      status,
      headers,
      body: { type: "error", error: { type: "api_error", message } },
    }),
  },
] as const;

export function from(model: string, response: Response): Response {
  return { ...response, body: { ...Object(response.body), model } };
}

/** The reply of a model that knows the calibration set's labels, and accepts any other answer. */
export async function knowing(): Promise<(request: Request) => string> {
  const answers = await readSplit("calibration");
  const wrong = new Set(answers.filter((one) => !one.correct).map((one) => one.question + plainText(one.answer)));
  return ({ body }) => {
    const asked = JSON.parse(body.messages.at(-1).content);
    const correct = !wrong.has(asked.question + asked.answer);
    const facts = Object.fromEntries(Object.keys(asked.requiredFacts).map((fact) => [fact, correct]));
    return JSON.stringify({ ...facts, flaw: "none", verdict: correct ? "yes" : "no", confidence: 80 });
  };
}

export interface StandIn {
  url: string;
  /** What a GET of each path gives. */
  pages: Record<string, unknown>;
  /** All but the GETs. */
  requests: Request[];
  respond(request: Request): Response | Promise<Response>;
  stop(): void;
}

export async function standIn(respond: StandIn["respond"]): Promise<StandIn> {
  const server = await listen(async (incoming, outgoing) => {
    if (incoming.method === "GET") {
      const page = endpoint.pages[incoming.url ?? ""];
      outgoing.writeHead(page ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(page));
      return;
    }
    const body = JSON.parse((await text(incoming)) || "{}");
    const request = { path: incoming.url ?? "", headers: incoming.headers, body };
    endpoint.requests.push(request);
    const response = await endpoint.respond(request);
    outgoing.writeHead(response.status ?? 200, { "content-type": "application/json", ...response.headers });
    outgoing.end(typeof response.body === "string" ? response.body : JSON.stringify(response.body));
  });
  const endpoint: StandIn = { ...server, pages: {}, requests: [], respond };
  return endpoint;
}
