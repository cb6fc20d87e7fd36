import { expect, test } from "vitest";
import { compileInk } from "../ink/compile.ts";
import { own } from "../script/own.ts";
import { validateStory } from "./story.ts";

async function check(files: Record<string, string>): Promise<string[]> {
  const paths = Object.keys(files);
  const read = (path: string) => own(files, path) ?? null;
  const findings = await validateStory({ paths, read, assets: { paths, read, has: (path) => paths.includes(path) } });
  return findings.map((it) => `${it.file}:${it.line}:${it.column} ${it.severity} ${it.code} ${it.message}`);
}

const compiled = (source: string): string => compileInk("a.ink", source, () => null).story?.ToJson() ?? "";

test("a story that uses each of Inky's tags well has no finding, as source or compiled", async () => {
  const source = `# title: Rain
# author: Ann
# theme: Dark
VAR n = 1
A # IMAGE: a.png # background: a.png # AUDIO: a.wav # AUDIOLOOP: a.wav # CLASS: end storm
B # AUDIOLOOP: # IMAGE: art/{n}.png # CLEAR # LINK: https:\\/\\/a.test # LINKOPEN: about.html
* [No # UNCLICKABLE # CLASS: storm]
* [Again] # RESTART
- -> END`;
  const others = { "a.png": "", "a.wav": "", "about.html": "", "ui/dialog/t.rcss": ".storm { color: red }" };
  expect(await check({ "a.ink": source, ...others })).toEqual([]);
  expect(await check({ "a.json": compiled(source), ...others })).toEqual([]);
});

test.each([
  ["Hi # AUDIOLOOP: rain.wav", 'b.ink:2:6 error STORY_ASSET There is no file "rain.wav"'],
  ["* [Go] # Background: sea.png", "b.ink:2:10 error STORY_ASSET"],
  ["Hi # LINK: about.html", "b.ink:2:6 error STORY_ASSET"],
  ["Hi # music: battle", "warning STORY_INK_TAG There is no file"],
  ["Hi # LINK: https://a.test", "starts a comment"],
  ["Hi # LINKOPEN: javascript:alert(1)", "No link is shown"],
  ["Hi # IMAGE: https:\\/\\/a.test/a.png", "nothing from other sites"],
  ["Hi # IMAGE a.png", 'The tag "IMAGE a.png" does nothing'],
  ["Hi # CLEAR: all", "only with nothing after it"],
  ["Hi # AUDIO", "without a colon"],
  ["* [Go # RESTART]", "inside an option's brackets"],
  ["Hi # CLASS: storm\nHo # CLASS: storm", 'a rule for ".storm"'],
  ["Hi # mood: 1\nHo # Mood: 2", 'b.ink:2:6 warning STORY_INK_TAG The tag "mood" does nothing'],
])("%s is found in an included file", async (line, words) => {
  const files = { "a.ink": "INCLUDE b.ink\n-> k", "b.ink": `== k\n${line}\n- -> END` };
  expect(await check(files)).toEqual([expect.stringContaining(words)]);
});

const RING = "EXTERNAL ring()\n-> door\n== door\n~ ring()\n~ ring()\n-> END";

test.each([
  ["nobody", { "a.ink": RING }, ['a.ink:1:10 error STORY_INK_EXTERNAL Nothing binds the EXTERNAL "ring"']],
  ["nobody, compiled", { "a.json": compiled(RING) }, [`a.json:1:${compiled(RING).indexOf('"ring"') + 1} error`]],
  ["an ink function", { "a.ink": `${RING}\n== function ring\n~ return` }, []],
  ["the story's page", { "a.ink": RING, "index.html": "", "game.js": "ink({ functions: { ring } })" }, []],
  ["a page that does not name it", { "a.ink": RING, "index.html": "string" }, ["a.ink:1:10 warning"]],
])("an EXTERNAL that is bound by %s", async (_, files, expected) => {
  expect(await check(files)).toEqual(expected.map((words) => expect.stringContaining(words)));
});

test.each([
  ["story.json names another", { "story.json": '{"start": "b.json"}', "b.json": compiled("Ho") }, 1],
  ["a page does not name it", { "index.html": "" }, 1],
  ["a page plays it", { "index.html": "", "game.js": 'play("main.ink")' }, 0],
  ["another file includes it", { "b.ink": "INCLUDE main.ink" }, 0],
  ["its compiled copy lies beside it", { "main.ink.json": compiled("Hi") }, 0],
])("main.ink, when %s", async (_, files, count) => {
  const warning = expect.stringContaining("main.ink:1:1 warning STORY_IGNORED");
  expect(await check({ "main.ink": "Hi", ...files })).toEqual(Array(count).fill(warning));
});

test("a fault in compiled JSON is explained at its place", async () => {
  expect(await check({ "a.json": '{"inkVersion": 21,\n}' })).toEqual([
    "a.json:2:1 error STORY_READ Remove the comma before this bracket.",
  ]);
});
