import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** A file that mocks a module or sets something global gets modules of its own. The rest load theirs once. */
const CHANGES_GLOBALS = /\bvi\.|\bspeak\(|\bglobalThis\b|\bprocess\.(env|chdir|exitCode)|diagnostics_channel/;

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".test.ts"))
  .map((path) => `src/${path.replaceAll("\\", "/")}`);
const projects = [true, false].map((isolate) => ({
  test: {
    name: isolate ? "isolated" : "shared",
    include: files.filter((path) => CHANGES_GLOBALS.test(readFileSync(path, "utf8")) === isolate),
    isolate,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));

export default defineConfig({ test: { projects, globalSetup: "scripts/fresh-build.js", maxWorkers: "100%" } });
