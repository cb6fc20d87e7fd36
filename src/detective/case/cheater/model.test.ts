import { expect, test } from "vitest";
import { PROVIDERS, standIn } from "../../../judge/testing/endpoint.ts";
import { readCase } from "../read.ts";
import { sample } from "../testing/sample.ts";
import { tryModel } from "./model.ts";

const [, edition] = readCase(sample()).editions;
const promptOf = ({ body }) => body.messages[0].content;

test.each(PROVIDERS)("a model behind $kind's API reads each stage's materials and no more", async ({ kind, says }) => {
  const endpoint = await standIn((request) => {
    if (promptOf(request).includes("red enamel")) return says("Not Nora, as the gates were locked.\n**Felix Oren**\n");
    return says(promptOf(request).includes("running light") ? "Nora Lind" : "Nora or Felix.");
  });
  expect(await tryModel(edition, { kind, url: endpoint.url, model: "m", key: "k" })).toEqual({
    ran: true,
    model: "m",
    guesses: [
      { stage: 1, named: null, right: false },
      { stage: 2, named: null, right: false },
      { stage: 3, named: "Nora Lind", right: false },
      { stage: 4, named: "Felix Oren", right: true },
    ],
  });
  for (const secret of [edition.canon.motive, edition.bet.hint, edition.reveal.truth[0].text]) {
    expect(endpoint.requests.map(promptOf).join()).not.toContain(secret);
  }
});

test.each(PROVIDERS)("a refusal by $kind's API is reported without the key", async ({ kind, error }) => {
  const { url } = await standIn(() => error(400, "The key sk-secret is wrong"));
  const trial = (language) => tryModel(edition, { kind, url, model: "m", key: "sk-secret" }, language);
  expect(await trial("en")).toEqual({
    ran: false,
    cause: "failed",
    detail: expect.stringContaining("The key … is wrong"),
  });
  expect((await trial("ru")).detail).toMatch(/Сервер ответил: .*The key … is wrong/);
});

/** Like Ollama, it cuts a prompt to the context. This one is too old to know `truncate`. */
async function ollama(longestContext: number) {
  const endpoint = await standIn(({ path, body }) => {
    const model_info = { "general.architecture": "qwen3", "qwen3.context_length": longestContext };
    if (path === "/api/show") return { body: { model_info } };
    const tokens = Math.ceil(promptOf({ body }).length / 3);
    const prompt_eval_count = Math.min(tokens, body.options?.num_ctx ?? 100);
    return { body: { message: { content: "Felix Oren" }, done_reason: "stop", prompt_eval_count, eval_count: 3 } };
  });
  endpoint.pages["/api/tags"] = { models: [{ name: "qwen3:latest", digest: "a1" }] };
  const trial = await tryModel(edition, { kind: "openai", url: `${endpoint.url}/v1`, model: "qwen3" });
  return { trial, chats: endpoint.requests.filter(({ path }) => path === "/api/chat").map(({ body }) => body) };
}

test("Ollama is given one context that holds the longest prompt, and a limit on the reply", async () => {
  const { trial, chats } = await ollama(40_960);
  expect(trial).toMatchObject({ ran: true, guesses: Array(4).fill({ right: true }) });
  const { options } = chats[3];
  expect(chats).toMatchObject(Array(4).fill({ truncate: false, shift: false, options }));
  expect(options.num_ctx).toBeGreaterThan(promptOf({ body: chats[3] }).length / 3 + options.num_predict);
});

test("a model whose context is too short for the materials is said to be, and makes no guess", async () => {
  const { trial } = await ollama(64);
  expect(trial).toMatchObject({ ran: false, detail: expect.stringContaining("context of 64 tokens") });
});
