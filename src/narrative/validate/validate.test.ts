import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Finding, worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { packagePath } from "../hosts/disk.ts";
import { readFile } from "../runtime/files.ts";
import { own } from "../script/own.ts";
import { checkFolder, checkThemeFile } from "../site/check.ts";
import { listFiles } from "../site/folders.ts";
import { validateStory } from "./story.ts";
import { validateTheme } from "./theme.ts";

type Files = Record<string, string>;

async function check(files: Files, lang: Language = "en"): Promise<Finding[]> {
  const paths = Object.keys(files);
  const read = (path: string) => readFile({ readText: () => own(files, path) ?? null }, path);
  const assets = { paths, read, has: (path: string) => paths.includes(path) };
  const isStory = paths.some((path) => /\.(scene|ink)$/.test(path));
  return isStory
    ? validateStory({ paths, read, assets }, lang)
    : validateTheme({ rml: "t.rml" }, { ...assets, neighbours: () => paths }).map((finding) => worded(finding, lang));
}

const CAST = '{"speakers": {"Marta": {"expressions": ["wary"]}}}';
const ROLES = '<p data-dialog-role="root"/><p data-dialog-role="text"/><p data-dialog-role="choices"/>';
const theme = (extra: string): Files => ({ "t.rml": `<rml><body>${ROLES}\n${extra}</body></rml>` });
const styled = (rcss: string): Files => ({ ...theme('<link type="text/rcss" href="t.rcss"/>'), "t.rcss": rcss });

/** The code, its severity and place, the files that cause it, and any suggestion. */
const EXAMPLES: [string, string, Files, string?][] = [
  ["STORY_READ", "error a.scene:1:1", { "a.scene": "\0\u0001" }],
  ["STORY_EMPTY", "warning a.scene:1:1", { "a.scene": "# To do" }],
  ["STORY_SYNTAX", "error a.scene:2:3", { "a.scene": "~ Hi\n  wiat 2" }, "wait"],
  ["STORY_LABEL_DUPLICATE", "error a.scene:3:2", { "a.scene": ":x\n~ Hi\n:x" }],
  ["STORY_GOTO_UNKNOWN", "error a.scene:4:11", { "a.scene": ":boat\n- Stay\n# or\n- Sail -> baot" }, "boat"],
  ["STORY_GOTO_UNKNOWN", "error a.scene:1:6", { "a.scene": "call dok.scene#x", "dock.scene": ":x" }, "dock.scene"],
  ["STORY_SPEAKER", "error a.scene:1:1", { "a.scene": "Marat: Hi", "speakers.json": CAST }, "Marta"],
  ["STORY_EXPRESSION", "error a.scene:1:8", { "a.scene": "Marta (wery): Hi", "../speakers.json": CAST }, "wary"],
  [
    "STORY_SPEAKERS_JSON",
    "error speakers.json:2:10",
    { "a.scene": "~ Hi", "speakers.json": '{"speakers":\n  {"M": {"slot": "top"}}}' },
  ],
  ["STORY_SPEAKERS_JSON", "error speakers.json:2:1", { "a.scene": "~ Hi", "speakers.json": '{"speakers": {},\n}' }],
  ["STORY_SPEAKERS_JSON", "error speakers.json:1:1", { "a.scene": "~ Hi", "speakers.json": `\`\`\`json\n${CAST}` }],
  [
    "STORY_SPEAKERS_JSON",
    "error speakers.json:2:12",
    { "a.scene": "~ Hi", "speakers.json": `{"speakers": {"Marta": {},\n"Old Tom": ?, "Ferryman": {}}}` },
  ],
  [
    "STORY_MANIFEST",
    "error story.json:1:11",
    { "main.scene": "~ Hi", "story.json": '{"start": "mian.scene"}' },
    "main.scene",
  ],
  ["STORY_MANIFEST", "error story.json:1:2", { "a.scene": "~ Hi", "story.json": '{"lang": "RU"}' }],
  ["STORY_FIELD", "warning story.json:1:2", { "a.scene": "~ Hi", "story.json": '{"titel": "A", "own": 1}' }, "title"],
  [
    "STORY_FIELD",
    "warning speakers.json:1:21",
    { "a.scene": "~ Hi", "speakers.json": '{"speakers": {"M": {"portriats": {}}}}' },
    "portraits",
  ],
  ["STORY_FILE_NAME", "warning b.scene.txt:1:1", { "a.scene": "~ Hi", "b.scene.txt": "~ Hi" }],
  ["STORY_FILE_NAME", "warning i18n/RU.json:1:1", { "a.scene": "~ Hi", "i18n/RU.json": "{}" }],
  ["STORY_READ", "error a.ink:1:1", { "a.ink": "Hi\nHo\0" }],
  ["STORY_EMPTY", "warning a.ink:1:1", { "a.ink": "" }],
  ["STORY_GOTO_UNKNOWN", "error a.scene:6:8", { "a.scene": "- A\n~ So\n- B\n# - note\n\n- C -> x" }],
  ["STORY_FLAG", "warning a.scene:3:7", { "a.scene": "set tickets\n- Go\n- [if tikets] Ride" }, "tickets"],
  ["STORY_SPEAKER", "error a.scene:1:6", { "a.scene": "hide Mrata", "speakers.json": CAST }, "Marta"],
  ["STORY_FIGURE", "warning a.scene:1:6", { "a.scene": "show Marta", "speakers.json": CAST }],
  ["STORY_ASSET", "error a.scene:1:7", { "a.scene": "image peir.png", "pier.png": "" }, "pier.png"],
  ["STORY_THEME", "error a.scene:1:8", { "a.scene": "@theme nigth", "ui/dialog/night.rcss": "" }, "night"],
  ["STORY_INK_EXTERNAL", "error a.ink:2:10", { "a.ink": "Hi\nEXTERNAL ring()\n~ ring()" }],
  ["STORY_INK_TAG", "warning a.ink:1:6", { "a.ink": "Hi # AUDIOLOP: a.wav" }, "audioloop"],
  ["STORY_INK_HTML", "warning a.ink:1:4", { "a.ink": "Hi <img src='a.png'>" }],
  ["STORY_LANG", "warning a.ink:1:1", { "a.ink": "הרכבת יוצאת! # speaker: Dana" }],
  ["STORY_IGNORED", "warning main.ink:1:1", { "main.ink": "Hi", "main.scene": "~ Hi" }],
  ["STORY_INK", "error b.ink:2:1", { "a.ink": "INCLUDE b.ink", "b.ink": "Hi\n-> nowhere" }],
  ["STORY_UNREACHABLE", "warning a.scene:2:1", { "a.scene": "goto x\n~ Lost\n~ Lost too\n:x" }],
  ["STORY_UNREACHABLE", "warning a.scene:3:1", { "a.scene": "- Go -> end\n- Stay\n:end\n~ Bye" }],
  [
    "STORY_ENDING_UNREACHABLE",
    "warning a.scene:5:1",
    { "a.scene": "- Smile {trust += 1}\n- Nod\nif trust > 1 -> wedding\nend\n:wedding\n~ Bells\nend" },
  ],
  ["STORY_GOTO_LOOP", "warning a.scene:3:1", { "a.scene": ":x\nset n += 1\ngoto x" }],
  [
    "STORY_I18N",
    "warning a.scene:1:3",
    { "a.scene": "~ dock.helo", "i18n/ru.json": '{"dock.hello": ""}' },
    "dock.hello",
  ],
  [
    "STORY_I18N",
    "warning a.scene:1:3",
    { "a.scene": "~ Hi", "story.json": '{"lang": "en"}', "i18n/ru.json": '{"Hi": ""}' },
  ],
  ["DIALOG_RML_MISSING", "error t.rml:1:1", {}],
  ["DIALOG_RML_ROOT", "error t.rml:1:1", { "t.rml": `<html><body>${ROLES}</body></html>` }],
  ["DIALOG_RML_TAG", "error t.rml:2:3", theme("  <div>")],
  ["DIALOG_RML_TAG", "error t.rml:2:1", { "t.rml": `<rml><body>${ROLES}</body></rml>\n<!-- note` }],
  ["DIALOG_ROLE_MISSING", "error t.rml:1:6", { "t.rml": `<rml><body>${ROLES.replace("text", "box")}</body></rml>` }],
  ["DIALOG_ROLE_DUPLICATE", "error t.rml:2:1", theme('<p data-dialog-role="text"/>')],
  ["DIALOG_ROLE_UNKNOWN", "warning t.rml:2:1", theme('<p data-dialog-role="speeker"/>'), "speaker"],
  ["DIALOG_SLOTS", "error t.rml:1:1", theme('<p data-dialog-role="choice"><p data-dialog-role="choice"/></p>')],
  ["DIALOG_SCRIPT", "warning t.rml:2:1", theme('<p onclick="go()"/>')],
  ["DIALOG_IMAGE_MISSING", "warning t.rml:2:1", theme('<img src="frame.png"/>')],
  ["DIALOG_RCSS_MISSING", "error t.rml:2:1", theme('<link type="text/css" href="t.rcss"/>')],
  ["DIALOG_RCSS_SYNTAX", "error t.rcss:2:3", styled("p {\n  color red;\n}")],
  ["DIALOG_RCSS_UNSUPPORTED", "warning t.rcss:1:5", styled("p { drag: clone; }")],
  ["DIALOG_URL", "warning t.rcss:1:5", styled("p { decorator: image(../x.png); }")],
  [
    "DIALOG_FONT_MISSING",
    "error t.rcss:2:1",
    { ...styled('@font-face { font-family: F;\nsrc: url("fnot.ttf"); }'), "font.ttf": "" },
    "font.ttf",
  ],
];

test.each(EXAMPLES)("%s: %s", async (code, place, files, suggestion) => {
  const findings = await check(files);
  expect(findings.map((it) => `${it.code} ${it.severity} ${it.file}:${it.line}:${it.column}`)).toEqual([
    `${code} ${place}`,
  ]);
  expect(/Did you mean "(.*)"/.exec(findings[0]?.message ?? "")?.[1]).toBe(suggestion);
  if (code !== "STORY_INK") expect((await check(files, "ru"))[0]?.message).toMatch(/[а-я]/);
});

test("every code that the validators can report has an example here and a row in the docs", () => {
  const folders = ["validate", "theme", "ink"].map((name) => packagePath(`src/narrative/${name}`));
  const sources = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => !name.includes(".test.") && name !== "themes.ts")
      .map((name) => join(folder, name)),
  );
  const codesIn = (text: string): string[] => [...new Set(text.match(/\b(STORY|DIALOG)_[A-Z\d_]+/g))].sort();
  const reported = codesIn(sources.map((file) => readFileSync(file, "utf8")).join());
  expect(codesIn(EXAMPLES.map(([code]) => code).join())).toEqual(reported);
  expect(codesIn(readFileSync(packagePath("docs/narrative-validation.md"), "utf8"))).toEqual(reported);
});

test.each([
  ["a flag that only the game sets", "- Go\nif has_key -> in\nend\n:in\n~ In\nend"],
  ["the game's flag, numbered like the script's own", "set door1\nif door2 -> in\nend\n:in\n~ In\nend"],
  ["a flag left by an earlier visit", "if met -> again\nset met\nend\n:again\n~ Again\nend"],
  ["a counter raised in a loop", ":top\n- More {n += 1} -> top\n- Enough\nif n > 3 -> rich\nend\n:rich\n~ Rich\nend"],
  ["a flag set inside a call", "call give\nif key -> in\n:in\n~ In\nend\n:give\nset key\nreturn"],
])("an ending that depends on %s is not called unreachable", async (_, script) => {
  expect(await check({ "a.scene": script })).toEqual([]);
});

test.each([
  ['{\n  "title": "A",\n}', 3, "Remove the comma"],
  ['{\n  "title": "A"\n  "lang": "en"\n}', 3, "comma is missing"],
  ['{\n  "cover": "art\\a.png"\n}', 2, "In a path"],
  ['{\n  "title": «A»\n}', 2, "straight quotes"],
  ['// mine\n{\n  "title": "A"\n}', 1, "no comments"],
  ['```json\n{\n  "title": "A"\n}\n```', 1, "```"],
  ['{\n  "title":', 2, "not JSON"],
  ['{\n  "title": "A"]', 2, "not JSON"],
  ["{\n  # mine\n}", 2, "no comments"],
  ['{\n  "own": [1,\n]}', 3, "Remove the comma"],
  ["", 1, "empty"],
  ['{\n  "lang": "RU"\n}', 2, '"lang" must be a language code'],
  ["[]", 1, "must hold an object"],
])("the slip in %j is named, in both languages", async (json, line, words) => {
  const files = { "a.scene": "~ Hi", "story.json": json };
  expect(await check(files)).toMatchObject([{ line, message: expect.stringContaining(words) }]);
  expect((await check(files, "ru"))[0]?.message).not.toMatch(/must|token|position/);
});

test("JSON that opens a great many brackets is a finding", async () => {
  const findings = await check({ "a.scene": "~ Hi", "story.json": "[".repeat(100_000) });
  expect(findings).toMatchObject([{ code: "STORY_MANIFEST", message: expect.stringContaining("not JSON") }]);
});

test("a story with thousands of bad jumps gets every error, and suggestions for the first hundred", async () => {
  const script = Array.from({ length: 2000 }, (_, room) => `:room ${room}\n- Go -> rom ${room}`).join("\n");
  const findings = (await check({ "a.scene": script })).filter(({ code }) => code === "STORY_GOTO_UNKNOWN");
  expect([findings.length, findings.filter(({ message }) => message.includes("Did you mean")).length]).toEqual([
    2000, 100,
  ]);
});

test("all shipped stories, case scripts and themes are free of errors and warnings", async () => {
  const within = (folder: string): string[] =>
    readdirSync(packagePath(folder)).map((name) => packagePath(`${folder}/${name}`));
  const themes = listFiles(packagePath("content")).filter((path) => path.endsWith(".rml"));
  const stories = await Promise.all(
    [...within("content/stories"), ...within("content/cases")].map((dir) => checkFolder(dir, "en")),
  );
  expect(themes).not.toEqual([]);
  expect([
    ...stories.flat(),
    ...themes.flatMap((path) => checkThemeFile(packagePath(`content/${path}`), "en")),
  ]).toEqual([]);
});
