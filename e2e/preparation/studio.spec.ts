import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { unzipCase } from "../../src/detective/case/folder.ts";
import { Manuscript } from "../../src/detective/case/manuscript.ts";
import { sample, swap, textOf, whereIs } from "../../src/detective/case/testing/sample.ts";
import { writeZip } from "../../src/platform/media/zip.ts";
import { button, look, test } from "../detective/testing/bar.ts";
import { deskOf } from "./testing/desk.ts";

async function importCase(page, folder) {
  const buffer = await writeZip(folder.files.map(([path, bytes]) => [`My case/${path}`, bytes]));
  await page.getByLabel("Import a ZIP").setInputFiles({ name: "case.zip", mimeType: "application/zip", buffer });
}

/** Opens every section and fold in the page itself, as a hundred clicks from here would take long. */
async function controlledPaths() {
  const paths = new Set();
  const click = (element) => Promise.resolve(element.click());
  for (const section of document.querySelectorAll(".contents button:not([data-section=preview])")) {
    await click(section);
    const opened = new Set();
    for (;;) {
      for (const spot of document.querySelectorAll(".spot")) paths.add(spot.dataset.path);
      const folds = [...document.querySelectorAll("main details[data-path]")];
      const next = folds.findLast(({ dataset }) => !opened.has(dataset.path));
      if (!next) break;
      opened.add(next.dataset.path);
      await click(next.querySelector("summary"));
    }
  }
  return [...paths];
}

test("an author mends a broken import, edits it from two windows and offline, and exports it", async ({ bar }) => {
  const { page } = await deskOf(bar, "Olga", "author");
  const checks = page.getByRole("region", { name: "Checks" });
  const broken = sample({ "case.yaml": [swap("decoy: nora", "decoy: norah"), swap("minutes: 3", "minutes: soon")] });

  await test.step("the import lists every error with its line, and stores nothing until asked", async () => {
    await page.goto(`${bar.site}/studio`);
    await importCase(page, broken);
    for (const typo of ["norah", "soon"]) {
      await expect(page.getByRole("dialog")).toContainText(whereIs(broken, "case.yaml", typo));
    }
    await look(page, "import");
    expect(await page.evaluate(async () => (await fetch("/api/drafts")).json())).toEqual([]);
    await button(page, "Fix it in the studio").click();
  });

  await test.step("each finding leads to its field", async () => {
    await checks.getByRole("button", { name: /Quiz · length/ }).click();
    await expect(page.getByLabel("Length, minutes")).toBeFocused();
    await page.getByLabel("Length, minutes").fill("4");
    await checks.getByRole("button", { name: /norah/ }).click();
    await page.getByLabel("Decoy").selectOption("Nora Lind");
    await expect(checks).toContainText("The case holds");
  });

  await test.step("every value of the case has a control", async () => {
    const controlled = await page.evaluate(controlledPaths);
    const manuscript = new Manuscript({ "case.yaml": textOf("case.yaml") });
    const values = manuscript.everywhere().filter((path) => typeof manuscript.at(path) !== "object");
    const bare = values.filter((path) => !controlled.some((spot) => `${path.join("/")}/`.startsWith(`${spot}/`)));
    expect(bare).toEqual([["format"]]);
  });

  await test.step("a removal can be undone", async () => {
    await page.getByRole("navigation").getByRole("button", { name: "Documents" }).click();
    await page.locator("summary", { hasText: "The crew’s chat" }).click();
    await look(page, "editor");
    await button(page, "Remove").last().click();
    await expect(checks).toContainText("leave who open");
    await button(page, "Undo").click();
    await expect(checks).toContainText("The case holds");
  });

  await test.step("neither a second window nor a lost network costs an edit", async () => {
    await page.getByRole("navigation").getByRole("button", { name: "About" }).click();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Title (English)").fill("The other window");
    await expect(other.getByRole("region", { name: "On a player's phone" })).toContainText("The other window");
    await other.close();
    await page.getByLabel("Title (English)").fill("No: #1, 23:40");
    await button(page, "Keep my edits").click();
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    await page.context().setOffline(true);
    await page.getByLabel("Tagline (English)").fill("Typed in a tunnel");
    await expect(page.getByRole("alert")).toContainText("Keep this tab open");
    await page.context().setOffline(false);
  });

  await test.step("the export holds the edits, and the author's comments", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as ZIP").click()]);
    const yaml = textOf("case.yaml", await unzipCase(await readFile(await download.path())));
    const exported = new Manuscript({ "case.yaml": yaml });
    expect([exported.at(["title"]), exported.at(["tagline", "en"])]).toEqual([
      { ru: "Ночной паром", en: "No: #1, 23:40" },
      "Typed in a tunnel",
    ]);
    expect(yaml).toContain("# Players never see an id.");
  });
});
