import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { z } from "zod";
import { MODEL } from "../../src/judge/embedded/model.ts";
import { plainText } from "../../src/judge/examiner.ts";
import { readSplit } from "../../src/judge/labelled-set.ts";
import { openJudge } from "../../src/judge/open.ts";
import { standInJudge, verdict } from "../../src/server/testing/venue.ts";
import { button, expectAccessible, test } from "../detective/testing/bar.ts";

const KEY = "sk-the-right-key";
let folder = "";

/** The real judge, but for the download that a first start would make. */
const open: typeof openJudge = (settings, options) =>
  openJudge(settings.kind === "local" && !settings.folder ? { kind: "none" } : settings, {
    ...options,
    cacheDir: folder,
  });

test.use({ venueOptions: { judge: standInJudge(() => verdict(true, 1)), openJudge: open } });
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "storyhall-judge-"));
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

/** An endpoint that wants a key, and knows the calibration set's labels. */
async function knowingEndpoint(): Promise<{ url: string; close(): void }> {
  const answers = await readSplit("calibration");
  const right = new Set(answers.filter((one) => one.correct).map((one) => one.question + plainText(one.answer)));
  const requestSchema = z.object({ messages: z.tuple([z.unknown(), z.object({ content: z.string() })]) });
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return void response.writeHead(404).end();
    const asked = JSON.parse(requestSchema.parse(await json(request)).messages[1].content);
    const correct = right.has(asked.question + asked.answer);
    const facts = Object.fromEntries(Object.keys(asked.requiredFacts).map((fact) => [fact, correct]));
    const content = JSON.stringify({ ...facts, flaw: "none", verdict: correct ? "yes" : "no", confidence: 80 });
    const allowed = request.headers.authorization === `Bearer ${KEY}`;
    response.writeHead(allowed ? 200 : 401, { "content-type": "application/json" });
    response.end(JSON.stringify(allowed ? { choices: [{ message: { content } }] } : { error: { message: "No" } }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return { url: `http://127.0.0.1:${port}/v1`, close: () => server.close().closeAllConnections() };
}

test("a wrong key is named, the right one calibrates the model, and losing it mid-stage loses nothing", async ({
  bar,
}) => {
  const endpoint = await knowingEndpoint();
  const owner = await bar.account("Owner", "owner");
  const page = await bar.device("laptop", { cookie: owner.cookie });
  await page.goto(`${bar.site}/settings`);
  await page.getByLabel("Who marks").selectOption("openai");
  await page.getByLabel("Address").fill(endpoint.url);
  await page.getByLabel("Key", { exact: true }).fill("sk-wrong");
  await button(page, "Save and calibrate").click();
  await expect(page.getByText("The key was not accepted. The game goes on, and the host marks.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Русский").click();
  await expect(page.getByText("Ключ отклонён (HTTP 401)")).toBeVisible();
  await button(page, "English").click();

  await page.getByLabel("Key", { exact: true }).fill(KEY);
  await button(page, "Save and calibrate").click();
  await expect(page.getByText("The AI judge is ready")).toBeVisible({ timeout: 90_000 });
  await page.reload();
  await expect(page.getByText("A key is stored.")).toBeVisible();
  expect(await page.content()).not.toContain(KEY);

  const game = await bar.game({ host: owner });
  const [owls, larks] = [await game.team("Owls"), await game.team("Larks"), await game.team("Wrens")];
  await game.goTo("STAGE_4/play");
  await Promise.all([owls, larks].map((team) => team.until(({ room }) => room.position.stage === 4)));
  await game.write(owls, "hand-in", { why: { text: "For the money" } });
  const byTheJudge = ({ marking }): boolean => JSON.stringify(marking.sheets).includes('"by":"ai"');
  await game.host.until(byTheJudge);
  endpoint.close();
  await game.write(larks, "hand-in", { why: { text: "Out of spite" } });
  const view = await game.host.until((seen) => seen.marking.queue.some(({ judgement }) => judgement) && seen);
  expect(view.marking.queue).toMatchObject([{ answer: "Out of spite", judgement: { cause: "unreachable" } }]);
  expect(byTheJudge(view)).toBe(true);
  await expect(page.getByText("The server cannot be reached. The game goes on, and the host marks.")).toBeVisible();
});

test("a damaged model file is named in the checklist, and the game goes on", async ({ bar }) => {
  for (const { name } of MODEL.files) writeFileSync(join(folder, name), "cut short");
  const game = await bar.game({ host: await bar.account("Owner", "owner") });
  await bar.request("PUT", "/api/judge/settings", { cookie: game.owner.cookie, body: { kind: "local", folder } });
  const page = await bar.console(game);
  await expect(page.getByText("A model file is damaged. The game goes on, and the host marks.")).toBeVisible();
  await expect(page.getByText(join(folder, "tokenizer.json"))).toBeVisible();

  const owls = await game.team("Owls");
  await game.team("Larks");
  await game.goTo("STAGE_4/play");
  await owls.until(({ room }) => room.position.stage === 4);
  await game.write(owls, "hand-in", { why: { text: "For the money" } });
  const item = await game.host.until(({ marking }) => marking.queue.find(({ judgement }) => judgement));
  expect(item).toMatchObject({ answer: "For the money", judgement: { kind: "failure", cause: "damaged" } });
});
