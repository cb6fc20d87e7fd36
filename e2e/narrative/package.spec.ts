import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { INTERNAL_NAMES } from "../../scripts/internal-names.js";
import { packagePath } from "../../src/narrative/hosts/disk.ts";

test("narrative.js needs no other file, and is under 40 kB gzipped", () => {
  const script = readFileSync(packagePath("dist/narrative/web/narrative.js"));
  expect(String(script)).not.toMatch(/\b(from|import)\s*\(?["'`]\./);
  expect(gzipSync(script).length).toBeLessThan(40_000);
});

test("the bundles shorten no name that ink.js or the manual uses", () => {
  const parts = readdirSync(packagePath("src/narrative/ink")).filter((name) => !name.includes(".test."));
  const ink = ["ink.ts", ...parts.map((name) => `ink/${name}`)].map((file) => `src/narrative/${file}`);
  const read = (path) => readFileSync(packagePath(path), "utf8");
  const code = [...ink.map(read), ...read("docs/narrative-api.md").match(/```.*?```|`.*?`/gs)];
  // ink.js brings routes to a runtime that has none.
  for (const name of readdirSync(packagePath("src/narrative/runtime/route")).filter(
    (name) => !name.includes(".test."),
  )) {
    code.push(...(read(`src/narrative/runtime/route/${name}`).match(/(?<!\.)\.\w+|\{[\w\s,:]+\}/g) ?? []));
  }
  const used = new Set(code.join(" ").match(/\w+/g));
  expect(INTERNAL_NAMES.filter((name) => used.has(name))).toEqual([]);
});

test("the bundles follow an edit by their routes, and narrative.js alone still finds a line by its id", async () => {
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
  expect([...routed, afterEdit(themed, "a.scene")]).toEqual(Array(5).fill("You have 7 left."));
  expect(afterEdit(plain, "a.scene")).toBe("You have 1 left.");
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
