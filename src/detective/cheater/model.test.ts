import { expect, test } from "vitest";
import { PROVIDERS, standIn } from "../../judge/testing/endpoint.ts";
import { readCase } from "../case/read.ts";
import { sample } from "../case/testing/sample.ts";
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
  const trial = await tryModel(edition, { kind, url, model: "m", key: "sk-secret" });
  expect(trial).toEqual({
    ran: false,
    cause: "failed",
    detail: {
      en: expect.stringContaining("The key … is wrong"),
      ru: expect.stringMatching(/Сервер ответил: .*The key … is wrong/),
    },
  });
});
