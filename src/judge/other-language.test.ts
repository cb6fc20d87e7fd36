import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../store/testing/folders.ts";
import { openJudge } from "./open.ts";
import { chatCompletion, knowing, standIn } from "./testing/endpoint.ts";

vi.mock("../text/language.ts", async (original) => ({ ...(await original()), LANGUAGES: ["ru", "en", "tlh"] }));
vi.mock("./labelled-set.ts", async (original) => (await import("./testing/short-set.ts")).shortened(await original()));

test("a language with no labelled answers is left out of a calibration, and gets suggestions", async () => {
  const reply = await knowing();
  const { url } = await standIn((request) => chatCompletion(reply(request)));
  const judge = openJudge({ kind: "openai", url, model: "m" }, { cacheDir: scratchFolder() });
  onTestFinished(() => judge.close());
  await judge.calibrate();
  expect(judge.status()).toMatchObject({ calibrated: ["ru", "en"], imprecise: [], unlabelled: ["tlh"] });
  expect(await judge.mark({ lang: "tlh", question: "nuH?", reference: "taj", answer: "taj jej" })).toMatchObject({
    verdict: { correct: true, calibrated: false, reason: "Found: taj." },
  });
});
