import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { chatCompletion, knowing, RIGHT, standIn } from "../judge/testing/endpoint.ts";
import { scratchFolder } from "../store/testing/folders.ts";
import { Problem } from "../text/message.ts";
import { judgeCommand } from "./judge.ts";
import { printJson } from "./output.ts";

vi.mock("./output.ts");
vi.mock("../judge/labelled-set.ts", async (original) =>
  (await import("../judge/testing/short-set.ts")).shortened(await original()),
);

const FIELD = { lang: "ru", question: "Чем?", reference: "Нож" };
const ROWS = [
  { id: "a", ...FIELD, answer: "ножом", correct: true },
  { id: 2, ...FIELD, answer: "refuse", correct: false },
];

async function run(command: string, choice?: string, data = scratchFolder(), flags: string[] = []): Promise<unknown> {
  const folder = scratchFolder();
  const file = join(folder, "answers.jsonl");
  await writeFile(file, ROWS.map((row) => JSON.stringify(row)).join("\n"));
  const endpoint = await standIn(({ body }) =>
    chatCompletion(RIGHT, JSON.stringify(body).includes("refuse") ? { finish_reason: "content_filter" } : {}),
  );
  vi.stubEnv("STORYHALL_MODELS", folder);
  vi.stubEnv("STORYHALL_DATA", data);
  vi.stubEnv("STORYHALL_JUDGE_MODEL", "m");
  const files = command === "calibrate" ? [] : [file];
  await judgeCommand().parseAsync([command, ...files, ...flags, "--judge", choice ?? endpoint.url, "--json"], {
    from: "user",
  });
  return vi.mocked(printJson).mock.lastCall?.[0];
}

afterEach(() => {
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

test("mark prints a row for each answer, with the cause where there is no verdict", async () => {
  expect(await run("mark")).toEqual([
    { id: "a", correct: true, confidence: expect.closeTo(0.8), automatic: false, reason: "Есть: Нож." },
    { id: 2, correct: false, confidence: 0, automatic: false, reason: "Модель отказалась отвечать.", cause: "refused" },
  ]);
});

test("eval measures each language", async () => {
  expect(await run("eval")).toMatchObject({ answers: 2, failed: 1, languages: { ru: { accuracy: { value: 0.5 } } } });
});

test("calibrate fails a model that accepts everything", async () => {
  expect([await run("calibrate"), process.exitCode]).toEqual([{ model: "m", calibrated: [] }, 1]);
});

test.each(["none", "local:/no/such/folder"])("--judge %s is a mistake that is named", async (choice) => {
  await expect(run("mark", choice)).rejects.toThrow(Problem);
});

test.each(["--data", "--database"])(
  "mark finds the calibration in the %s where it was stored, and in no other",
  async (flag) => {
    const reply = await knowing();
    const { url } = await standIn((request) => chatCompletion(reply(request)));
    const flags = [flag, join(scratchFolder(), "kept")];
    await run("calibrate", url, undefined, flags);
    expect(await run("mark", url, undefined, flags)).toMatchObject([{ automatic: true }, { automatic: true }]);
    expect(await run("mark", url)).toMatchObject([{ automatic: false }, { automatic: false }]);
  },
);

test("the built-in model needs no data folder, and makes none", async () => {
  const data = join(scratchFolder(), "data");
  await expect(run("mark", `local:${scratchFolder()}`, data)).rejects.toThrow(Problem);
  expect(existsSync(data)).toBe(false);
});

async function markForCase(rows: object[], id = "giant-pumpkin"): Promise<unknown> {
  const file = join(scratchFolder(), "answers.jsonl");
  await writeFile(file, rows.map((row) => JSON.stringify(row)).join("\n"));
  const { url } = await standIn(() => chatCompletion(RIGHT));
  vi.stubEnv("STORYHALL_JUDGE_MODEL", "m");
  const flags = ["--case", id, "--data", scratchFolder(), "--judge", url, "--json"];
  await judgeCommand().parseAsync(["mark", file, ...flags], { from: "user" });
  return vi.mocked(printJson).mock.lastCall?.[0];
}

test("with --case, an answer is marked by its field's facts and examples", async () => {
  expect(await markForCase([{ id: 1, lang: "RU", Field: "Motive", answer: "Лев настоящий автор сорта" }])).toEqual([
    {
      id: 1,
      correct: false,
      confidence: 1,
      automatic: true,
      reason:
        "Есть: Тыкву на самом деле вывел или вырастил Лев Запятин, а не председатель. Не хватает: Председатель присвоил себе славу или деньги.",
    },
  ]);
});

test("with --case, an unknown field or case is named", async () => {
  const row = { id: 1, lang: "en", field: "why", answer: "" };
  await expect(markForCase([row])).rejects.toThrow(/:1:1.*"field" must be one of rose.motive, weapon, motive, how/);
  await expect(markForCase([row], "nowhere")).rejects.toThrow('There is no case "nowhere"');
});
