import { expect, test } from "vitest";
import { Problem } from "../text/message.ts";
import { parseJudgeChoice } from "./open.ts";

const ENV = { STORYHALL_JUDGE_MODEL: "m", STORYHALL_JUDGE_KEY: " k\n" };

test.each([
  ["none", { kind: "none" }],
  [" Local ", { kind: "local" }],
  ["local:D:\\models", { kind: "local", folder: "D:\\models" }],
  ["http://localhost:11434/v1", { kind: "openai", url: "http://localhost:11434/v1", model: "m", key: "k" }],
  ["https://api.anthropic.com", { kind: "anthropic", url: "https://api.anthropic.com", model: "m", key: "k" }],
  ["anthropic:http://localhost:4000", { kind: "anthropic", url: "http://localhost:4000", model: "m", key: "k" }],
])("--judge %s", (choice, settings) => {
  expect(parseJudgeChoice(choice, ENV)).toEqual(settings);
});

test.each(["", "gpt", "localhost:8080", "https://me:secret@localhost", "http://localhost/?key=secret"])(
  "--judge %j is refused without being repeated",
  (choice) => {
    expect(() => parseJudgeChoice(choice, {})).toThrow(Problem);
    expect(() => parseJudgeChoice(choice, {})).not.toThrow("secret");
  },
);
