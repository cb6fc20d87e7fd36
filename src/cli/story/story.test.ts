import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { compileInk } from "../../narrative/ink/compile.ts";
import { serveStory } from "../../narrative/site/serve.ts";
import { writeStarter } from "../../narrative/site/starter.ts";
import { Problem } from "../../text/message.ts";
import { dialogCommand } from "../dialog.ts";
import { storyCommand } from "../story.ts";

const NOVEL = "content/stories/night-tram";
let folder = "";

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "story-"));
});

afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
  process.exitCode = 0;
});

function file(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  return join(folder, path);
}

async function run(group: "story" | "dialog", ...args: string[]) {
  const [out, err] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockClear().mockReturnValue(true),
  );
  await (group === "story" ? storyCommand() : dialogCommand()).parseAsync(args, { from: "user" });
  const [text = "", errors = ""] = [out, err].map((spy) => spy?.mock.calls.map(([chunk]) => chunk).join(""));
  return { text, errors, json: args.includes("--json") ? JSON.parse(text) : undefined, status: process.exitCode ?? 0 };
}

test.each([
  ["1,3,1", "morning", "en", "You count the coins in your pocket: 1."],
  ["2,3,1", "night shift", "ru", "Это её имя."],
  ["1,2,2,1", "claimed", "ru", "Отец, одна штука"],
])("the example novel, with the choices %s, reaches the ending %s in %s", async (choices, ending, lang, words) => {
  const args = ["play", NOVEL, "--choices", choices, "--lang", lang];
  expect((await run("story", ...args)).text).toContain(words);
  const [read, skipped] = [await run("story", ...args, "--json"), await run("story", ...args, "--json", "--skip")];
  expect(read.json).toMatchObject({ flags: { ending }, ended: true });
  expect(skipped.json.flags).toEqual(read.json.flags);
  expect(skipped.json.lines.length).toBeLessThan(read.json.lines.length);
});

test("play stops at a menu when the choices run out, and refuses one that is not there", async () => {
  const script = file("a.scene", "\uFEFFАня: Да?\r\n- Да\r\n~ Всё");
  expect((await run("story", "play", script, "--json")).json).toEqual({
    lines: [{ speaker: "Аня", text: "Да?" }],
    flags: {},
    ended: false,
  });
  await expect(run("story", "play", script, "--choices", "2")).rejects.toThrow("options 1 to 1");
  await expect(run("story", "play", join(folder, "none.scene"))).rejects.toThrow(Problem);
});

test("play takes ink", async () => {
  file("parts/b.ink", "== b\nNote: two. # speaker: Bo\n-> END");
  const { json } = await run(
    "story",
    "play",
    file("a.ink", "INCLUDE parts/b.ink\nVAR n = 1\n* [Go] -> b"),
    "--choices",
    "1",
    "--json",
  );
  expect(json).toMatchObject({ lines: [{ speaker: "Bo", text: "Note: two." }], flags: { n: 1 }, ended: true });
});

test("play reports a bad line with its place", async () => {
  const script = file("a.scene", "~ One\nwhat");
  expect(await run("story", "play", script)).toMatchObject({
    status: 1,
    errors: expect.stringContaining(`${script}:2:1`),
  });
});

test("play refuses a file that is not text, in one message", async () => {
  const { json, errors, status } = await run("story", "play", `${NOVEL}/sfx/bell.wav`, "--json");
  expect([json.lines, errors.match(/STORY_\w+/g), status]).toEqual([[], ["STORY_READ"], 1]);
});

const LATIN_1 = Buffer.from("~ £50 at the café", "latin1");

test.each([
  ["main.scene", {}],
  ["b.scene", { "main.scene": "goto b.scene" }],
  ["b.ink", { "main.ink": "INCLUDE b.ink\nHi" }],
  ["story.json", { "main.scene": "~ Hi" }],
  ["speakers.json", { "main.scene": "~ Hi" }],
  ["i18n/ru.json", { "main.scene": "~ Hi" }],
])("%s that is not UTF-8 is named by validate, play and build", async (path, others) => {
  for (const [name, text] of Object.entries(others)) file(`story/${name}`, text);
  const bad = file(`story/${path}`, LATIN_1);
  const story = join(folder, "story");
  const message = `"${path}" is not UTF-8 text: save it as UTF-8.`;
  const { findings } = (await run("story", "validate", story, "--json")).json;
  expect(findings.filter((finding) => finding.file === bad)).toMatchObject([{ severity: "error", message }]);
  process.exitCode = 0;
  expect(await run("story", "play", story)).toMatchObject({ status: 1, errors: expect.stringContaining(message) });
  await expect(run("story", "build", story, "--out", join(folder, "site"))).rejects.toThrow("has errors");
});

test("a theme's sheet that is not UTF-8 is named as the writer would find it", async () => {
  const rml = file("a.rml", '<rml><head><link href="a.rcss"/></head><body/></rml>');
  const rcss = file("a.rcss", LATIN_1);
  expect((await run("dialog", "validate", rml)).text).toContain(
    `${rcss}:1:1: error DIALOG_RCSS_MISSING: "${rcss}" is not UTF-8`,
  );
});

test("serve lists a file that is not UTF-8, and sends each file with its type", async () => {
  file("main.scene", LATIN_1);
  file("a.svg", "<svg/>");
  const onChecked = vi.fn();
  const server = await serveStory(folder, { port: 0, host: "127.0.0.1", lang: "ru", onChecked });
  const replies = await Promise.all(["", "a.svg"].map((path) => fetch(server.url + path)));
  await server.close();
  expect(replies.map(({ headers }) => headers.get("content-type"))).toEqual([
    "text/html; charset=utf-8",
    "image/svg+xml",
  ]);
  expect(onChecked.mock.calls[0][0]).toMatchObject([
    { message: expect.stringContaining("«main.scene» — не текст в UTF-8") },
  ]);
});

test("serve sends the part of a sound that is asked for, whatever the file's name", async () => {
  file(".drafts/main.scene", "~ Hi");
  file(".drafts/100% #1.wav", "0123456789");
  const server = await serveStory(join(folder, ".drafts"), { port: 0, host: "127.0.0.1", lang: "en", onChecked() {} });
  const replies = [];
  for (const range of ["bytes=2-4", "bytes=-2"]) {
    const reply = await fetch(server.url + encodeURIComponent("100% #1.wav"), { headers: { range } });
    replies.push([reply.status, reply.headers.get("content-range"), await reply.text()]);
  }
  await server.close();
  expect(replies).toEqual([
    [206, "bytes 2-4/10", "234"],
    [206, "bytes 8-9/10", "89"],
  ]);
});

test("a story in a language with no catalogue and no starter gets English", async () => {
  writeStarter(folder, "sw");
  expect(readFileSync(join(folder, "main.scene"), "utf8")).toContain("Are you getting on?");
  expect((await run("story", "validate", folder)).text).toBe("No problems found.\n");
});

test("validate looks for assets under the given root, and fails only for errors", async () => {
  const script = file("story/a.scene", "image art/a.png\nend\n~ Lost");
  file("art/a.png", "");
  const warned = await run("story", "validate", dirname(script), "--assets-root", folder, "--json");
  expect(warned).toMatchObject({
    status: 0,
    json: { ok: true, findings: [{ code: "STORY_UNREACHABLE", file: script }] },
  });
  expect(await run("story", "validate", dirname(script), "--json")).toMatchObject({ status: 1, json: { ok: false } });
});

test("dialog validate follows the sheet beside a theme to its font", async () => {
  const roles = ["root", "text", "choices"].map((role) => `<p data-dialog-role="${role}"/>`).join("");
  const rml = file("ui/dialog/a.rml", `<rml><body>${roles}</body></rml>`);
  const rcss = file("ui/dialog/a.rcss", '@font-face { font-family: "A"; src: url("../../fonts/a.ttf"); }');
  file("fonts/a.ttf", "");
  expect(await run("dialog", "validate", rml, "--json")).toMatchObject({ status: 0, json: { ok: true, findings: [] } });
  rmSync(join(folder, "fonts"), { recursive: true });
  expect((await run("dialog", "validate", rml, "--json")).json.findings).toMatchObject([
    { code: "DIALOG_FONT_MISSING", file: rcss },
  ]);
});

test("build refuses a story with errors, and a folder that holds someone's files", async () => {
  file("story/main.scene", "goto nowhere");
  await expect(run("story", "build", join(folder, "story"), "--out", join(folder, "site"))).rejects.toThrow(
    "has errors",
  );
  await expect(run("story", "build", NOVEL, "--out", folder)).rejects.toThrow("neither an empty folder");
  expect(existsSync(join(folder, "site"))).toBe(false);
});

test("a story's folder plays and builds with the speakers, translations and pictures that lie beside it", async () => {
  const story = dirname(file("game/story/main.scene", "image art/a.png\nm: dock.hi"));
  file("game/speakers.json", '{"speakers": {"m": {"name": "Marta"}}}');
  file("game/i18n/ru.json", '{"dock.hi": "Привет"}');
  file("game/art/a.png", "");
  expect((await run("story", "play", story, "--json")).json.lines).toEqual([{ speaker: "Marta", text: "Привет" }]);
  await run("story", "build", story, "--assets-root", dirname(story), "--out", join(folder, "site"));
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).toMatch(/Marta.*Привет/);
  expect(existsSync(join(folder, "site/art/a.png"))).toBe(true);
});

test("findings come in the story's language, unless another is asked for", async () => {
  const story = dirname(file("story/main.scene", "goto nowhere"));
  file("story/story.json", '{"lang": "ru"}');
  expect((await run("story", "validate", story)).text).toContain("Нет метки");
  expect((await run("story", "validate", story, "--lang", "en")).text).toContain("no label");
});

test("build keeps a writer's other JSON files out of the site", async () => {
  const story = dirname(file("story/main.scene", "~ Ashore."));
  file("story/notes.json", '{"murderer": "the ferryman"}');
  await run("story", "build", story, "--out", join(folder, "site"));
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).not.toContain("ferryman");
  expect(existsSync(join(folder, "site/notes.json"))).toBe(false);
});

test("build takes art from a linked folder, and scripts named in capitals", async () => {
  const story = dirname(file("story/MAIN.SCENE", "image ./art/a.PNG\ngoto B.SCENE"));
  file("story/B.SCENE", "~ Ashore.");
  symlinkSync(dirname(file("shared/a.PNG", "")), join(story, "art"), "junction");
  symlinkSync(folder, join(story, "up"), "junction");
  expect((await run("story", "play", story, "--json")).json.lines).toEqual([{ speaker: "", text: "Ashore." }]);
  await run("story", "build", story, "--out", join(folder, "site"));
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).toContain("Ashore.");
  expect(["art/a.PNG", "up"].map((path) => existsSync(join(folder, "site", path)))).toEqual([true, false]);
});

test.each(["../a.png", "a.psd"])("build refuses a story that shows %s, which the site would lack", async (path) => {
  const story = dirname(file("story/main.scene", `image ${path}`));
  file(`story/${path}`, "");
  expect(await run("story", "validate", story)).toMatchObject({ status: 0 });
  await expect(run("story", "build", story, "--out", join(folder, "site"))).rejects.toThrow("has errors");
  expect(process.stderr.write).toHaveBeenCalledWith(expect.stringContaining(`A site cannot hold "${path}"`));
});

test("play gives up on a story that waits for a game", async () => {
  const script = file("a.scene", ":poll\nwait 1\nif !open -> poll");
  expect(await run("story", "play", script, "--skip", "--json")).toMatchObject({ status: 1, json: { ended: false } });
});

test.each([
  ["en", "Tickets: 1."],
  ["ru", "Билетов: 1."],
])("a new story in %s has no fault, plays and builds", async (lang, words) => {
  const story = join(folder, "Моя история");
  await run("story", "new", story, "--lang", lang);
  expect((await run("story", "validate", story, "--json")).json).toEqual({ ok: true, findings: [] });
  expect((await run("story", "play", story, "--choices", "1")).text).toContain(words);
  await run("story", "build", story, "--out", join(folder, "site"));
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).toContain("<title>Моя история</title>");
});

test("a folder that cannot be made is a mistake, not a crash", async () => {
  const under = join(file("taken", ""), "story");
  await expect(run("story", "new", under)).rejects.toThrow(Problem);
  await expect(run("story", "build", NOVEL, "--out", under)).rejects.toThrow(Problem);
});

test("a new story never writes over someone's files", async () => {
  const script = file("main.scene", "~ Mine.");
  await expect(run("story", "new", folder)).rejects.toThrow("something here already");
  expect(readFileSync(script, "utf8")).toBe("~ Mine.");
});

const SAMPLES = "src/narrative/samples/stories";

test("play prints an ink line without its emphasis", async () => {
  const { json } = await run("story", "play", `${SAMPLES}/ink-italics`, "--json");
  expect(json.lines).toEqual([{ speaker: "", text: "I did not take the key." }]);
});

test("validate and build name an EXTERNAL that nothing binds", async () => {
  const story = `${SAMPLES}/ink-external-unchecked`;
  const finding = /main\.ink:1:10: error STORY_INK_EXTERNAL: .*"ring"/;
  expect(await run("story", "validate", story)).toMatchObject({ status: 1, text: expect.stringMatching(finding) });
  await expect(run("story", "build", story, "--out", join(folder, "site"))).rejects.toThrow("has errors");
  expect(process.stderr.write).toHaveBeenCalledWith(expect.stringMatching(finding));
});

const COMPILED = `\uFEFF${compileInk("a.ink", "# title: Rain\n# author: Ann\nWet. # AUDIO: a.wav", () => null).story?.ToJson()}`;

test.each([
  ["tale.ink.json", "tale.ink.json"],
  ["tale.ink.json", "."],
  ["story.json", "story.json"],
  ["story.json", "."],
])("compiled ink in %s, named as %s, validates and builds with its title and its sound", async (name, target) => {
  const story = join(dirname(file(`story/${name}`, COMPILED)), target);
  file("story/a.wav", "");
  expect((await run("story", "validate", story, "--json")).json).toEqual({ ok: true, findings: [] });
  await run("story", "build", story, "--out", join(folder, "site"));
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).toMatch(/<title>Rain<.*"Ann".*Wet\..*player-ink/s);
  expect([existsSync(join(folder, "site/a.wav")), readFileSync(join(folder, "story", name), "utf8")]).toEqual([
    true,
    COMPILED,
  ]);
});

test("build warns of a main.ink that it leaves for compiled ink, and not of its faults", async () => {
  file("story/main.ink", "-> nowhere");
  file("story/a.wav", "");
  const { errors } = await run("story", "build", file("story/a.json", COMPILED), "--out", join(folder, "site"));
  expect(errors.match(/main\.ink.*?STORY_\w+/g)).toEqual(["main.ink:1:1: warning STORY_IGNORED"]);
});

test("build sends a story with its own page to a server, and any other to the disk too", async () => {
  const story = dirname(file("story/main.scene", "~ Hi"));
  const build = async () => (await run("story", "build", story, "--out", join(folder, "site"))).errors;
  expect(await build()).toContain("open this page from the disk");
  file("story/index.html", "");
  expect(await build()).toMatch(/story serve .*story\n.*needs a server/);
});
