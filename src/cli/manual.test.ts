import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { examplesIn } from "../narrative/testing/examples.ts";
import { scratchFolder } from "../store/testing/folders.ts";
import { firstLink, makeOwner, storyhall } from "./testing/program.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** A synopsis has placeholders, and the judge's examples need a model, which its own tests run. */
const CANNOT_RUN = /\b[A-Z]{2,}\b|^judge /;

function commandsIn(path) {
  const blocks = examplesIn(`../${path}`, "sh").join("");
  return [...blocks.matchAll(/^(?:npx )?storyhall ([^#\n]+)/gm)].map(([, line]) => line.trim());
}

test("every link in the manual leads to a file, and to a heading if it names one", () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap(({ path, text }) =>
    [...text.replace(/```[\s\S]*?```|`[^`\n]*`/g, "").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, to, anchor]) => {
        const file = to ? join(ROOT, dirname(path), to) : join(ROOT, path);
        return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${path} ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  const [readme, ...pages] = PAGES;
  expect(pages.map(({ path }) => path).filter((path) => !readme.text.includes(`(${path})`))).toEqual([]);
});

test.for(PAGES.filter(({ path }) => commandsIn(path).length > 0))(
  "the commands in $path work as printed",
  { timeout: 180_000 },
  async ({ path, text }) => {
    const cwd = scratchFolder();
    cpSync(join(ROOT, "content/stories"), join(cwd, "content/stories"), { recursive: true });
    const env = { STORYHALL_DATA: join(cwd, "data"), STORYHALL_JUDGE: "none", STORYHALL_HOST: "127.0.0.1" };
    const serve = (args) => firstLink(args, { ...env, STORYHALL_DATA: scratchFolder() }, cwd);
    async function run(line) {
      const args = line.split(/ +/);
      if (CANNOT_RUN.test(line)) {
        const { out } = await storyhall([...args.slice(0, 2), "--help"]);
        for (const word of [args[1], ...(line.match(/--[\w-]+/g) ?? [])]) expect(out, line).toContain(word);
      } else if (/^(story )?serve|^demo/.test(line)) expect(await serve(args), line).toMatch(/https?:\/\//);
      else expect(await storyhall(args, env, cwd), line).toMatchObject({ status: 0 });
    }
    const lines = commandsIn(path);
    const standsAlone = (line) => CANNOT_RUN.test(line) || /^(serve|demo|rehearse)/.test(line);
    async function runInOrder() {
      if (text.includes("\nstoryhall backup")) await makeOwner(await firstLink(["serve"], env, cwd));
      for (const line of lines) if (!standsAlone(line)) await run(line);
    }
    await Promise.all([runInOrder(), ...lines.filter(standsAlone).map(run)]);
  },
);
