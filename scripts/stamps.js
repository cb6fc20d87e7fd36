import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

const TESTS = /\.test\.ts$|[\\/](testing|samples)[\\/]/;

function filesIn(path) {
  if (!existsSync(join(ROOT, path))) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** Remembers the inputs of a step, so that the step runs again only when they change. */
function stamp(file, inputs, { salt = "", without = /$^/ } = {}) {
  const path = join(ROOT, file);
  const digest = () => {
    const hash = createHash("sha256").update(salt);
    for (const input of inputs.flatMap(filesIn).filter((name) => !TESTS.test(name) && !without.test(name))) {
      hash.update(input).update(readFileSync(join(ROOT, input)));
    }
    return hash.digest("hex");
  };
  return {
    isFresh: () => existsSync(path) && readFileSync(path, "utf8") === digest(),
    /** A file that changes while the step runs leaves the stamp stale. */
    renew(step = () => {}) {
      const before = digest();
      step();
      writeFileSync(path, before);
    },
  };
}

// Native modules are built for one Node ABI.
export const installed = stamp("node_modules/.storyhall-stamp", ["package-lock.json"], {
  salt: process.versions.modules,
});

const TOOLS = ["scripts", "package-lock.json"];
export const built = {
  program: stamp("dist/.program", [...TOOLS, "src"], { without: /[\\/]pages[\\/]/ }),
  eliminations: stamp("dist/.eliminations", [...TOOLS, "src/detective/case", "content/cases"], {
    without: /^content.*(?<!case\.yaml)$/,
  }),
  fonts: stamp("dist/.fonts", [...TOOLS, "src/detective/pages/shared/avatars.json"]),
  pages: stamp("dist/.pages", [...TOOLS, "src", "content/sound", "vite.config.ts"], {
    salt: process.env.STORYHALL_RELOAD,
    without: /[\\/](server|cli|store)[\\/].*\.ts$/,
  }),
  narrative: stamp("dist/.narrative", [
    ...TOOLS,
    "src/narrative",
    "src/text",
    "src/dom",
    "content/themes",
    "tsconfig.build.json",
  ]),
};
