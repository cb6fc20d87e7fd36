import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { packagePath } from "../../src/narrative/hosts/disk.ts";

test("narrative.js needs no other file, and is under 50 kB gzipped", () => {
  const script = readFileSync(packagePath("dist/narrative/web/narrative.js"));
  expect(String(script)).not.toMatch(/\b(from|import)\s*\(?["'`]\./);
  expect(gzipSync(script).length).toBeLessThan(50_000);
});

test("every bundle follows an edit by the reader's route", async () => {
  const bundle = (name) => import(pathToFileURL(packagePath(`dist/narrative/web/${name}.js`)).href);
  const [plain, themed, { ink }] = await Promise.all(["narrative", "themes", "ink"].map(bundle));
  const STORIES = {
    "a.scene": "set coins = 3\nimage a.png 0\n- Pay {coins -= 2}\n~ You have {coins} left.",
    "a.ink": "VAR coins = 3\n* [Pay]\n~ coins -= 2\nYou have {coins} left.",
  };
  const afterEdit = ({ createRuntime, ManualClock }, name, options = {}) => {
    const files = { ...STORIES };
    const $ = createRuntime({ clock: new ManualClock(), fs: { readText: (path) => files[path] ?? null }, ...options });
    $.story.play(name);
    $.story.choose(0);
    files[name] = `\n${files[name].replace("coins = 3", "coins = 9")}`;
    $.dialog.restore($.dialog.saveState());
    return $.dialog.fullText();
  };
  const routed = [plain, themed].flatMap((runtime) =>
    Object.keys(STORIES).map((name) => afterEdit(runtime, name, { ink: ink() })),
  );
  expect([...routed, afterEdit(themed, "a.scene"), afterEdit(plain, "a.scene")]).toEqual(
    Array(6).fill("You have 7 left."),
  );
});

test("the stand-alone package works with nothing beside it but its dependencies", async ({ page }) => {
  // Outside the repository, where nothing else can be found by walking up to its node_modules.
  const project = mkdtempSync(join(tmpdir(), "writer-"));
  const modules = join(project, "node_modules");
  const installed = join(modules, "storyhall-narrative");
  const node = (...args: string[]): string => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  mkdirSync(join(modules, "@fastify"), { recursive: true });
  node(packagePath("scripts/build-narrative.js"), "--package", installed);
  const manifest = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  expect(Object.keys(manifest.dependencies)).toEqual([
    "@fastify/send",
    "chokidar",
    "commander",
    "inkjs",
    "jsonc-parser",
  ]);
  for (const name of Object.keys(manifest.dependencies))
    symlinkSync(packagePath(`node_modules/${name}`), join(modules, name), "junction");

  const script = `import { createRuntime } from "storyhall-narrative";
    import "storyhall-narrative/ink";
    const $ = createRuntime();
    $.story.play({ name: "a.ink", text: "Hello." });
    console.log($.dialog.theme("bashnya"), $.dialog.fullText());`;
  expect(node("--input-type=module", "--eval", script)).toBe("bashnya Hello.\n");

  node(join(installed, manifest.bin["storyhall-narrative"]), "new", "mine", "--lang", "ru");
  expect(readFileSync(join(project, "mine/main.scene"), "utf8")).toContain("Ада");

  const command = [
    join(installed, manifest.bin["storyhall-narrative"]),
    "serve",
    join(installed, "content/stories/night-tram"),
  ];
  const server = spawn(process.execPath, [...command, "--port", "0"]);
  try {
    await page.goto(String(await once(server.stdout, "data")).trim());
    await expect(page.getByRole("heading", { name: "The Night Tram" })).toBeVisible();
  } finally {
    server.kill();
    await once(server, "exit");
    rmSync(project, { recursive: true });
  }
});
