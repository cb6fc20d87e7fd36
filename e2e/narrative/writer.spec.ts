import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { serveStory } from "../../src/narrative/site/serve.ts";
import { look } from "../testing/pages.ts";
import { role, test } from "./testing/fixtures.ts";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const slots = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("slot:")));
const options = (page: Page) => role(page, "choice").filter({ visible: true });

async function playFrom(page: Page, words: string): Promise<void> {
  await page.getByRole("searchbox").fill(words);
  await page.locator(".matches .line").first().click();
}

test("a writer jumps by a reader's route, edits a flag, and leaves the reader's saves alone", async ({
  page,
  open,
  folder,
}) => {
  await open(folder);
  await press(page, "New game");
  await expect(role(page, "text")).toContainText("Ten past one");
  await page.keyboard.press("F4");
  await expect(page.locator(".card[aria-current]")).toHaveAccessibleName("main.scene, you are here, visited");
  const [stage, panel] = [await page.locator(".stage").boundingBox(), await page.locator(".panel").boundingBox()];
  expect(stage?.width).toBe(panel?.x);

  await playFrom(page, "Give him the postcard");
  await expect(page.locator(".status")).toContainText("Pay two coins › Look in the lost property box › Wait for the");
  await expect(options(page)).toHaveText([/Give him the postcard/, /Get off alone/]);
  await expect(page.locator(".r2d-figure")).toHaveCount(2);
  await expect(page.locator(".header code")).toHaveText("bridge.scene:8");
  await look(page, "writer-map");
  const saved = await slots(page);
  expect(String(saved)).toContain("Ten past one");

  await press(page, "Flags");
  await expect(page.getByLabel("coins")).toHaveValue("1");
  await page.getByLabel("honest").fill("1");
  await page.keyboard.press("Enter");
  await expect(options(page)).toHaveText([/Give him/, /Stay on board/, /Get off/]);
  await look(page, "writer-flags");
  await page.reload();
  await expect(page.getByLabel("honest")).toHaveValue("1");
  await press(page, /Stay on board/);
  await press(page, "Map");
  await expect(page.getByRole("button", { name: "Endings 1 of 3" })).toBeVisible();
  await page.locator(".card[aria-current]").press("ArrowDown");
  await expect(page.getByRole("heading", { name: "last line" })).toBeVisible();
  await page.reload();
  await expect(role(page, "text")).toContainText("Then take the spare cap");
  expect(await slots(page)).toEqual(saved);
});

test("ink has the same tools, and a jump with no route says so", async ({ page, open, folder, write }) => {
  write({
    "story.json": '{"lang": "en", "start": "tale.ink"}',
    "tale.ink": "INCLUDE more.ink\nVAR key = false\nA door.\n* {key} [Unlock] -> vault\n* [Knock] -> hall",
    "more.ink": "== hall\nA hall.\nA stair.\n-> END\n== vault\nGold.\n-> END",
  });
  await open(folder);
  await press(page, "Writer's tools");
  await playFrom(page, "more.ink:3");
  await expect(role(page, "text")).toHaveText("A stair.");
  await page.keyboard.press("F2");
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText("stepmore.ink:3");
  await press(page, "vault, ending, no route leads here");
  await press(page, "Play from here");
  await expect(role(page, "text")).toHaveText("Gold.");
  await expect(page.locator(".status")).toContainText("No route leads here");
  await playFrom(page, "Knock");
  await expect(options(page)).toHaveText([/Knock/]);
  await press(page, "Flags");
  await page.getByLabel("key", { exact: true }).check();
  await expect(options(page)).toHaveText([/Unlock/, /Knock/]);
  write({ "tale.ink": readFileSync(join(folder, "tale.ink"), "utf8").replace("[Knock]", "[Knock twice]") });
  await expect(options(page)).toHaveText([/Unlock/, /Knock twice/]);
});

test("the page stays on its line through edits to the line, the cast, a translation and the files' names", async ({
  page,
  open,
  folder,
  write,
}) => {
  const edit = (path: string, from: string, to: string): void =>
    write({ [path]: readFileSync(join(folder, path), "utf8").replaceAll(from, to) });
  await open(folder);
  await press(page, "Writer's tools");
  await playFrom(page, "Is it Linden Bridge");
  await expect(role(page, "text")).toContainText("Is it Linden Bridge");
  edit("main.scene", "Is it Linden Bridge yet?", "Are we there?");
  await expect(role(page, "text")).toHaveText("Are we there? I am expected there at nine.");
  await expect(page.locator(".r2d-figure")).toHaveCount(3);
  await page.keyboard.press("KeyH");
  await expect(page.locator(".r2d-backlog").getByText(/Ten past one|expected there|Linden Bridge/)).toHaveCount(2);
  await page.keyboard.press("Escape");

  edit("speakers.json", "art/osip.svg", "art/osip-sad.svg");
  await expect(page.locator(".r2d-figure.active-speaker")).toHaveAttribute("src", /osip-sad/);
  write({ "i18n/en.json": '{"Are we there? I am expected there at nine.": "Well?"}' });
  await expect(role(page, "text")).toHaveText("Well?");
  write({ "i18n/en.json": "{}" });
  await expect(role(page, "text")).toContainText("Are we there?");
  renameSync(join(folder, "main.scene"), join(folder, "first.scene"));
  await expect(page.getByRole("alert")).toContainText("main.scene");
  edit("story.json", "main.scene", "first.scene");
  await expect(page.locator(".header code")).toHaveText("first.scene:33");
  await expect(role(page, "text")).toContainText("Are we there?");
});

test("a page of the writer's own reloads, lists errors, and outlives the server", async ({ page, folder, write }) => {
  const serve = (port: number) => serveStory(folder, { port, host: "127.0.0.1", lang: "en", onChecked() {} });
  const own = (heading: string) => ({ "index.html": `<!doctype html><html lang="en"><h1>${heading}</h1></html>` });
  write(own("One"));
  let server = await serve(0);
  try {
    await page.goto(server.url);
    write({ ...own("Two"), "broken.scene": "wait a while" });
    await expect(page.getByRole("heading")).toHaveText("Two");
    await expect(page.getByRole("alert")).toContainText("broken.scene:1:1: error STORY_SYNTAX");
    await server.close();
    await expect(page.getByRole("alert")).toContainText("story serve has stopped");
    write({ ...own("Three"), "broken.scene": "wait 1" });
    server = await serve(Number(new URL(server.url).port));
    await expect(page.getByRole("heading")).toHaveText("Three");
    await expect(page.getByRole("alert")).toBeHidden();
  } finally {
    await server.close();
  }
});
