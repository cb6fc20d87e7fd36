import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { buildSite } from "../../../src/narrative/site/build.ts";
import { openProject } from "../../../src/narrative/site/project.ts";
import { test } from "./fixtures.ts";

/** The menu comes last in the page, and covers the title screen's buttons of the same names. */
export const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole("button", { name }).last().click();

export async function openBuilt(page: Page, folder: string): Promise<void> {
  const out = test.info().outputPath("site");
  buildSite(openProject(folder), out);
  await page.goto(pathToFileURL(join(out, "index.html")).href);
}

/** From the title screen: lets Skip pass unread text. */
export async function allowSkip(page: Page): Promise<void> {
  await press(page, /^(Preferences|Настройки)$/);
  await page.getByRole("checkbox", { name: /unread|непрочитанное/ }).check();
  await page.keyboard.press("Escape");
}
