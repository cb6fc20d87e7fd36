import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install } from "./install.js";
import { bin, node, ROOT } from "./run.js";
import { built, installed } from "./stamps.js";

// npm packs a fresh clone without installing it first.
if (process.env.npm_command === "pack" && !existsSync(join(ROOT, "node_modules"))) install();
rmSync(join(ROOT, "dist"), { recursive: true, force: true });
node([bin("typescript", "tsc"), "-p", "tsconfig.build.json"], { quiet: true });
node([bin("vite"), "build", "--logLevel", "warn"], { quiet: true });
node(["scripts/build-narrative.js"], { quiet: true });
built.renew();
if (["install", "ci"].includes(process.env.npm_command)) installed.renew();
