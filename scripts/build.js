import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { install } from "./install.js";
import { bin, node, ROOT } from "./run.js";
import { built, installed } from "./stamps.js";

// A test runner that asks for a build has set this to something else, and React would then be built for debugging.
process.env.NODE_ENV = "production";

const STEPS = {
  program: () => node(["scripts/build-program.js"], { quiet: true }),
  eliminations: () => node(["dist/detective/case/solve-shipped.js"], { quiet: true }),
  fonts: () => node(["scripts/build-fonts.js"], { quiet: true }),
  pages() {
    rmSync(join(ROOT, "dist/web"), { recursive: true, force: true });
    node([bin("vite"), "build", "--logLevel", "warn"], { quiet: true });
  },
  narrative() {
    node([bin("typescript", "tsc"), "-p", "tsconfig.build.json"], { quiet: true });
    node(["scripts/build-narrative.js"], { quiet: true });
  },
};

const { values } = parseArgs({ options: { changed: { type: "boolean" } } });
// npm packs a fresh clone without installing it first.
if (process.env.npm_command === "pack" && !existsSync(join(ROOT, "node_modules"))) install();
if (!values.changed) rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const [name, step] of Object.entries(STEPS)) if (!built[name].isFresh()) built[name].renew(step);
if (["install", "ci"].includes(process.env.npm_command)) installed.renew();
