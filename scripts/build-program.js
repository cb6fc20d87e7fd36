// Writes each module that Node runs to the same place under `dist/`, with its types stripped.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformWithOxc } from "vite";
import { inlineCatalogues, NARRATIVE_FEATURES } from "./catalogues.js";
import { ROOT } from "./run.js";

const NOT_FOR_NODE = /\.(test|d)\.ts$|(^|\/)(testing|pages|ui)\//;
const typescript = { onlyRemoveTypeImports: true, rewriteImportExtensions: true };

function write(path, code) {
  mkdirSync(dirname(join(ROOT, "dist", path)), { recursive: true });
  writeFileSync(join(ROOT, "dist", path), code);
}

for (const path of readdirSync(join(ROOT, "src"), { recursive: true })) {
  if (!path.endsWith(".ts") || NOT_FOR_NODE.test(path.replaceAll("\\", "/"))) continue;
  const file = join(ROOT, "src", path);
  const { code } = await transformWithOxc(readFileSync(file, "utf8"), file, { typescript, target: "es2023" });
  write(path.replace(/ts$/, "js"), code);
}
write("text/catalogues.js", await inlineCatalogues());
// What a bundler takes in its place, by the `browser` field.
write("text/catalogues.browser.js", await inlineCatalogues(NARRATIVE_FEATURES));
