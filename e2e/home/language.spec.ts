import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { FEATURES, filesOf } from "../../src/text/catalogues.ts";
import { collectFaults } from "../testing/pages.ts";

const ROOT = join(import.meta.dirname, "../..");
/** A code that is set aside for private use. */
const MADE_UP = "qaa";
/** These are settings of a language, and not words. */
const AS_THEY_ARE = ["text.region", "exports.separator"];

/** A built copy of the project, to which a translator has added catalogues and done nothing else. */
function translatedCopy(copy) {
  for (const name of [
    "src",
    "scripts",
    "bin",
    "package.json",
    "package-lock.json",
    "vite.config.ts",
    "tsconfig.json",
    "tsconfig.build.json",
  ])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  for (const name of ["node_modules", "content"]) symlinkSync(join(ROOT, name), join(copy, name), "junction");
  for (const feature of FEATURES) {
    const folder = join(copy, "src", feature, "locales", MADE_UP);
    mkdirSync(folder);
    for (const [path, english] of filesOf(feature, "en")) {
      const entries = Object.entries(english).map(([code, text]) => [
        code,
        AS_THEY_ARE.includes(code) ? text : `⟦${text}⟧`,
      ]);
      writeFileSync(join(folder, basename(path)), JSON.stringify(Object.fromEntries(entries)));
    }
  }
  execFileSync(process.execPath, ["scripts/build.js"], { cwd: copy });
  return join(copy, "bin/storyhall.js");
}

test("a language is added by adding files alone, and a page loads no other", async ({ browser }) => {
  const copy = mkdtempSync(join(tmpdir(), "storyhall-test-"));
  const program = translatedCopy(copy);
  const flags = ["--port", "0", "--host", "127.0.0.1", "--judge", "none", "--json"];
  const server = spawn(process.execPath, [program, "demo", "--lang", "en", ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const context = await browser.newContext({ locale: MADE_UP });
  try {
    const links = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
    const { origin, pathname } = new URL(links.console);
    const [faults, loaded] = [[], []];
    collectFaults(context, faults);
    context.on("response", (response) => /\.(js|json)$/.test(response.url()) && loaded.push(response.text()));
    const page = await context.newPage();
    const visit = async (path, ...texts) => {
      await page.goto(origin + path);
      for (const text of texts) await expect(page.getByText(`⟦${text}⟧`).first()).toBeVisible();
      await Promise.all(loaded);
    };

    await visit(pathname, "What are we playing tonight?", "A detective night", "Campaigns");
    await visit("/games", "My games");
    await visit("/studio", "New case");
    await visit("/campaigns", "Sign out");
    await visit("/j/ZZZZZ", "No game has that code. Check the big screen.");
    await expect(page.locator("html")).toHaveAttribute("lang", MADE_UP);
    const all = (await Promise.all(loaded)).join();
    expect(all).toContain("⟦Sign out⟧");
    expect(all).not.toMatch(/Выйти|Отмена|"Sign out"/);
    expect(faults).toEqual([]);

    const refusal = await fetch(`${origin}/api/games`, { headers: { "accept-language": MADE_UP } });
    expect(await refusal.json()).toEqual({ code: "signed-out", message: "⟦Please sign in.⟧" });
    const checking = ["story", "validate", join(ROOT, "content/stories/night-tram"), "--lang", MADE_UP];
    expect(String(execFileSync(process.execPath, [program, ...checking]))).toBe("⟦No problems found.⟧\n");
  } finally {
    await context.close();
    if (server.kill()) await once(server, "exit");
    rmSync(copy, { recursive: true, force: true });
  }
});
