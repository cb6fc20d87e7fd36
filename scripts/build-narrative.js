// Bundles the narrative runtime for pages with no bundler, and the player that `story serve` and `story build` use.
// With `--package DIR`, writes the stand-alone `storyhall-narrative` package there instead, from an existing build.
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "vite";
import { CATALOGUES_MODULE, NARRATIVE_FEATURES, readCatalogues } from "./catalogues.js";
import { ROOT } from "./run.js";

const SOURCE = join(ROOT, "src/narrative");
const WEB = join(ROOT, "dist/narrative/web");

const { LANGUAGES, readCatalogue } = await readCatalogues();

/** What a reader sees. A bundle's other words are in `error` and `warning` events, which are always in English. */
const INTERFACE = /^story(View|Inspector|Player|Writer)\./;

/** Gives a bundle the sections that its code names. No page needs the validators' words. */
const inlineWords = {
  name: "inline words",
  enforce: "pre",
  load(id) {
    if (id !== CATALOGUES_MODULE) return null;
    return "export const CATALOGUES = new Map(INLINE_WORDS); export const LANGUAGES = [...CATALOGUES.keys()];";
  },
  renderChunk(code) {
    const isNamed = ([key]) =>
      key.startsWith("storySyntax.")
        ? code.includes(key)
        : new RegExp(`["\`]${key.split(".")[0]}(\\.|"\\))`).test(code);
    const catalogues = LANGUAGES.map((language) => {
      const entries = Object.entries(readCatalogue(language, NARRATIVE_FEATURES));
      const needed = entries.filter(([key]) => language === "en" || INTERFACE.test(key));
      return [language, Object.fromEntries(needed.filter(isNamed))];
    });
    return code.replace("INLINE_WORDS", () => JSON.stringify(catalogues));
  },
};

function squeeze(css) {
  return css
    .replace(/\/\*.*?\*\//g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([{};,]) ?|(:) /g, "$1$2")
    .replaceAll(";}", "}")
    .replace(/\b0\./g, ".");
}

/** The view's style sheets are template literals named `…_CSS`, which a minifier leaves as they are. */
const minifyStyles = {
  name: "minify styles",
  enforce: "pre",
  transform: (code) =>
    code.replace(/(?<=_CSS = `)[^`]*/g, (css) =>
      css
        .split(/(\$\{.*?\})/)
        .map((piece) => (piece.startsWith("${") ? piece : squeeze(piece)))
        .join(""),
    ),
};

function bundle(input, output) {
  const rolldownOptions = {
    input,
    preserveEntrySignatures: "strict",
    // The minifier folds a top-level `const` into its uses, and not a `var`.
    output: { minify: true, topLevelVar: false, ...output },
  };
  return build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [inlineWords, minifyStyles],
    root: SOURCE,
    build: { outDir: WEB, emptyOutDir: false, modulePreload: false, target: "es2022", rolldownOptions },
  });
}

/** The player's typeface, in the two alphabets of its interface. */
function copyFonts() {
  const folder = dirname(fileURLToPath(import.meta.resolve("@fontsource-variable/lora")));
  const faces = ["wght.css", "wght-italic.css"]
    .flatMap((sheet) => readFileSync(join(folder, sheet), "utf8").match(/@font-face[^}]*}/g))
    .filter((face) => /lora-(latin|cyrillic)-wght/.test(face));
  mkdirSync(join(WEB, "fonts"), { recursive: true });
  for (const [file] of faces.join().matchAll(/lora-[\w-]+\.woff2/g)) {
    copyFileSync(join(folder, "files", file), join(WEB, "fonts", file));
  }
  copyFileSync(join(folder, "LICENSE"), join(WEB, "fonts/LICENSE.txt"));
  writeFileSync(join(WEB, "fonts.css"), faces.join("\n").replaceAll("./files/", "fonts/"));
}

async function buildForBrowsers() {
  await Promise.all([
    ...["bundles/narrative.ts", "bundles/themes.ts", "ink.ts"].map((entry) =>
      bundle(join(SOURCE, entry), { format: "es", entryFileNames: "[name].js" }),
    ),
    // Classic scripts, because a page opened from a disk may not load modules.
    bundle(join(SOURCE, "player/main.ts"), { format: "iife", entryFileNames: "player.js" }),
    bundle(join(SOURCE, "player/main-ink.ts"), { format: "iife", entryFileNames: "player-ink.js" }),
    bundle(join(SOURCE, "writer/main.ts"), { format: "iife", entryFileNames: "writer.js" }),
  ]);
  const sheet = (name) => readFileSync(join(SOURCE, "player", name), "utf8");
  const styles = sheet("player.css").replace(/@import "(.*)";/g, (_, name) => sheet(name));
  writeFileSync(join(WEB, "player.css"), styles);
  copyFonts();
}

function writePackage(out) {
  const { version, license, engines, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const manuals = readdirSync(join(ROOT, "docs")).filter((name) => /^(narrative|measurements)/.test(name));
  const parts = [
    ...["narrative", "dom", "text", "cli/story", "cli/story.js", "cli/dialog.js", "cli/output.js"].map(
      (part) => `dist/${part}`,
    ),
    ...manuals.map((name) => `docs/${name}`),
    "docs/pictures/novel.webp",
    "content/themes",
    "content/stories",
    "content/starters",
    "editors",
    "LICENSE",
  ];
  mkdirSync(out, { recursive: true });
  for (const part of parts) cpSync(join(ROOT, part), join(out, part), { recursive: true });
  copyFileSync(join(out, "dist/text/catalogues.browser.js"), join(out, "dist/text/catalogues.js"));
  const manual = readFileSync(join(ROOT, "docs/narrative.md"), "utf8");
  writeFileSync(join(out, "README.md"), manual.replace(/\]\((?=narrative|measurements|pictures)/g, "](docs/"));
  const entry = (name) => ({ types: `./dist/narrative/${name}.d.ts`, default: `./dist/narrative/${name}.js` });
  const manifest = {
    name: "storyhall-narrative",
    version,
    description: "Dialogs, visual novels and cutscenes from .scene and ink scripts, for Node and browsers.",
    license,
    type: "module",
    engines,
    bin: { "storyhall-narrative": "dist/cli/story/alone.js" },
    exports: {
      ".": { types: entry("index").types, node: entry("node").default, default: entry("index").default },
      "./browser": entry("browser"),
      "./ink": entry("ink"),
    },
    dependencies: Object.fromEntries(
      ["@fastify/send", "chokidar", "commander", "inkjs", "jsonc-parser"].map((name) => [name, dependencies[name]]),
    ),
  };
  writeFileSync(join(out, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

const { values } = parseArgs({ options: { package: { type: "string" } } });
if (values.package) writePackage(values.package);
else await buildForBrowsers();
